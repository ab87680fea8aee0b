import { Undo2, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import common from '#words/common';
import say from '#words/games';
import { titleOf } from '../../game/wording.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import styles from './Games.module.css';
import type { ShelfState } from './use-shelf.ts';

function newsOf({ trouble, deleted }: ShelfState): string | undefined {
  const [first, second] = deleted;
  if (trouble || !first) return trouble;
  return second
    ? say('deleted-many', { count: deleted.length })
    : say('deleted-one', { title: titleOf(first.heading) });
}

export function UndoBar({ state }: { state: ShelfState }) {
  const undo = useRef<HTMLButtonElement>(null);
  const news = newsOf(state);
  // The button that had the focus has just gone with its game.
  useEffect(() => {
    if (document.activeElement === document.body) undo.current?.focus();
  }, [state.shelf]);
  return (
    <div className={styles.undo} data-ground={news ? 'forest' : undefined}>
      <p role="status">{news}</p>
      {state.deleted.length > 0 && (
        <Button ref={undo} look="primary" icon={Undo2} onClick={state.undo}>
          {common('undo')}
        </Button>
      )}
      {news && (
        <IconButton icon={X} label={common('close')} onClick={state.dismiss} />
      )}
    </div>
  );
}
