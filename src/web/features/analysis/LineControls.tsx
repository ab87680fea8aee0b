import { ArrowUpToLine, Scissors, Undo2 } from 'lucide-react';
import say from '#words/analysis';
import common from '#words/common';
import { deleteFrom, promote } from '../../../study/edit.ts';
import { Button } from '../../kit/Button.tsx';
import styles from './Analysis.module.css';
import type { Analysis } from './use-analysis.ts';

export function LineControls({ analysis }: { analysis: Analysis }) {
  const { study, change, undo } = analysis;
  const { branches, ply } = study.place;
  return (
    <div className={styles.lineControls}>
      <Button
        icon={ArrowUpToLine}
        disabled={branches.length === 0}
        onClick={() => change(promote(study))}
      >
        {say('promote')}
      </Button>
      <Button
        icon={Scissors}
        disabled={ply === 0}
        onClick={() => change(deleteFrom(study))}
      >
        {say('delete')}
      </Button>
      <Button icon={Undo2} disabled={!undo} onClick={undo}>
        {common('undo')}
      </Button>
    </div>
  );
}
