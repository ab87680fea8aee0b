import { Download, Puzzle, Trash2, Undo2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import say from '#words/puzzle-import';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { StorageWarning } from '../../../kit/StorageWarning.tsx';
import { PUZZLES_PATH } from '../../../routes.ts';
import { causeOf } from '../../../storage/cause.ts';
import { importedIds, removePuzzles } from '../../../storage/puzzles.ts';
import { ImportForm } from './ImportForm.tsx';
import { ImportReport } from './ImportReport.tsx';
import { useImport } from './use-import.ts';

function Held({ count, onRemoved }: { count: number; onRemoved(): void }) {
  const [isAsking, setAsking] = useState(false);
  const [failure, setFailure] = useState<string>();
  const remove = () =>
    removePuzzles().then(onRemoved, (error) => setFailure(causeOf(error)));
  return (
    <Panel title={say('on-device')} icon={Puzzle}>
      <p role="status">
        {failure ?? say(isAsking ? 'ask-removal' : 'held', { count })}
      </p>
      <ButtonRow>
        <Button
          icon={isAsking ? Undo2 : Trash2}
          onClick={() => setAsking(!isAsking)}
        >
          {isAsking ? say('keep') : say('remove')}
        </Button>
        {isAsking ? (
          <Button look="danger" icon={Trash2} onClick={remove}>
            {say('confirm-removal')}
          </Button>
        ) : (
          <LinkButton href={PUZZLES_PATH} icon={Puzzle}>
            {say('solve')}
          </LinkButton>
        )}
      </ButtonRow>
    </Panel>
  );
}

export default function ImportPage() {
  const [count, setCount] = useState(0);
  const recount = useCallback(() => {
    importedIds().then(
      ({ length }) => setCount(length),
      () => setCount(0),
    );
  }, []);
  useEffect(recount, [recount]);
  const { latest, start, stop, forget } = useImport(recount);
  const isBusy = !!latest && !latest.isOver;

  function onRemoved(): void {
    forget();
    recount();
  }

  return (
    <Sheet title={say('title')}>
      <p>{say('about')}</p>
      <StorageWarning />
      <Panel title={say('which')} icon={Download}>
        <ImportForm onImport={start} onStop={isBusy ? stop : undefined} />
        {latest && <ImportReport latest={latest} />}
      </Panel>
      {count > 0 && !isBusy && <Held {...{ count, onRemoved }} />}
    </Sheet>
  );
}
