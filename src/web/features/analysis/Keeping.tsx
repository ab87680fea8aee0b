import { Eraser, Save } from 'lucide-react';
import say from '#words/analysis';
import { treeFrom } from '../../../study/edit.ts';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import type { Analysis } from './use-analysis.ts';

/** Whether the work is safe, and the way to make it so. */
export function Keeping({ analysis }: { analysis: Analysis }) {
  const { opened, hasFailed, study, restart, saveDraft } = analysis;
  const warning = hasFailed && <StorageWarning hasFailed />;
  if (opened.saved) {
    const news = history.state?.isCopy
      ? say('saved-as-copy')
      : say('saves-itself');
    return warning || <Note role="status">{news}</Note>;
  }
  return (
    <>
      {warning || <Note>{say('unsaved')}</Note>}
      <ButtonRow>
        <Button icon={Save} onClick={saveDraft}>
          {say('save')}
        </Button>
        <Button
          icon={Eraser}
          onClick={() => restart(treeFrom(study.tree.start))}
        >
          {say('clear')}
        </Button>
      </ButtonRow>
    </>
  );
}
