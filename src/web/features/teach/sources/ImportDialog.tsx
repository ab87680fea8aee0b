import { Check, ClipboardPaste, CopyPlus, Import } from 'lucide-react';
import { type DragEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/set-files';
import type { Remark } from '../../../../teach/pgn/intake.ts';
import { type Item, isOwn, type OwnSet } from '../../../../teach/set.ts';
import { Button, ButtonRow } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { FileButton } from '../../../kit/FileButton.tsx';
import { Note } from '../../../kit/Note.tsx';

import { itemPath, ownSetPath } from '../../../routes.ts';
import { type StoredSet, useSets } from '../../../storage/sets.ts';
import { ImportReport, Remarks } from './ImportReport.tsx';
import styles from './Sources.module.css';
import { type Kept, keepAsSets, keepIn, read } from './take-in.ts';

interface Outcome {
  readonly kept?: Kept;
  readonly refusal?: string;
  readonly remarks?: readonly Remark[];
}

/** Where to go, if there is nothing more to say: to the one new set, or to a lone position. */
function onwardFrom(
  { kept, remarks = [] }: Outcome,
  open: StoredSet | undefined,
) {
  if (!kept || remarks[0] || kept.known[0]) return undefined;
  const [[set, another], [item, next]] = [kept.made, kept.added];
  if (open) {
    const isLone = item && !next && !set && isOwn(item) && !item.moves[0];
    return isLone ? itemPath(open.id, item.id) : undefined;
  }
  const hasGames = set?.items.some((it) => isOwn(it) && it.isShown);
  return set && !another && !hasGames ? ownSetPath(set.id) : undefined;
}

function useImport(set: StoredSet | undefined) {
  const [, navigate] = useLocation();
  const { sets } = useSets();
  const [outcome, setOutcome] = useState<Outcome | 'reading'>({});
  const isBusy = useRef(false);

  const keep = (found: readonly OwnSet[], held: readonly Item[]) =>
    set ? keepIn(set, found, held) : keepAsSets(found, held);

  async function run(work: () => Promise<Outcome>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setOutcome('reading');
    const next = await work().catch((error: Error) => ({
      refusal: error.message,
    }));
    isBusy.current = false;
    setOutcome(next);
    const path = onwardFrom(next, set);
    if (path) navigate(path);
  }

  async function take(source: File | string): Promise<Outcome> {
    const intake = await read(source);
    if ('kind' in intake) return { refusal: say.about(intake) };
    const { remarks } = intake;
    if (intake.sets.length === 0)
      return { refusal: say('none-usable'), remarks };
    const held = sets.flatMap(({ items }) => items);
    return { kept: await keep(intake.sets, held), remarks };
  }

  return {
    ...(outcome === 'reading' ? {} : outcome),
    isReading: outcome === 'reading',
    take: (source: File | string | undefined) =>
      source !== undefined && run(() => take(source)),
    addAgain: (known: readonly OwnSet[]) =>
      run(async () => ({ kept: await keep(known, []) })),
    reset: () => setOutcome({}),
  };
}

/** Into `set`, or else as new sets. */
export default function ImportDialog(props: {
  set: StoredSet | undefined;
  onClose(): void;
}) {
  const { set, onClose } = props;
  const {
    kept,
    refusal,
    remarks = [],
    isReading,
    take,
    addAgain,
    reset,
  } = useImport(set);
  const [text, setText] = useState('');

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (file) event.preventDefault();
    void take(file);
  }

  return (
    <Dialog
      title={say('import-title')}
      className={styles.narrow}
      onClose={onClose}
    >
      {(close) => (
        <>
          <div role="status" className={styles.status}>
            {isReading && <p>{say('reading')}</p>}
            {refusal && <p className={styles.refusal}>{refusal}</p>}
            {kept && <ImportReport kept={kept} isInSet={!!set} />}
            <Remarks remarks={remarks} />
          </div>
          {kept ? (
            <ButtonRow>
              <Button look="primary" icon={Check} onClick={close} autoFocus>
                {say('done')}
              </Button>
              {kept.known.length > 0 && (
                <Button icon={CopyPlus} onClick={() => addAgain(kept.known)}>
                  {say('add-again')}
                </Button>
              )}
              <Button icon={Import} onClick={reset}>
                {say('import-more')}
              </Button>
            </ButtonRow>
          ) : (
            <>
              <p>{say('what-is-read')}</p>
              <FileButton onChoose={([file]) => take(file)}>
                {say('choose-file')}
              </FileButton>
              <label className={styles.stack}>
                {say('paste')}
                <textarea
                  rows={5}
                  onDrop={drop}
                  value={text}
                  onChange={({ target }) => setText(target.value)}
                  autoCapitalize="off"
                  autoCorrect="off"
                  spellCheck={false}
                />
              </label>
              <Button
                look="primary"
                icon={ClipboardPaste}
                disabled={isReading}
                onClick={() => take(text)}
              >
                {say('import-text')}
              </Button>
              <Note>{say('how-read')}</Note>
            </>
          )}
        </>
      )}
    </Dialog>
  );
}
