import { Undo2, X } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import checks from '#words/answer-checks';
import common from '#words/common';
import say from '#words/teach';
import { nameOf } from '../../../teach/names.ts';
import { isOwn } from '../../../teach/set.ts';
import { titleOfItem } from '../../../teach/tell.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import type { StoredSet } from '../../storage/sets.ts';
import { ItemCard } from './ItemCard.tsx';
import styles from './Teach.module.css';
import { alarmsIn, type Check, useChecks } from './use-checks.ts';
import type { Items } from './use-items.ts';

function tellChecks(all: readonly (Check | undefined)[]): string | undefined {
  const countOf = (state: Check['state']) =>
    all.filter((it) => it?.state === state).length;
  const [done, due] = [countOf('checked'), countOf('checking')];
  if (due > 0) return checks('set-checking', { done, count: done + due });
  if (countOf('failed') > 0) return checks('failed');
  const count = all.filter(alarmsIn).length;
  return done > 0 ? checks('set-checked', { count }) : undefined;
}

export function ItemList({ set, items }: { set: StoredSet; items: Items }) {
  const own = set.items.filter(isOwn);
  const found = useChecks(own);
  const names = useMemo(() => set.items.map(nameOf), [set.items]);
  const news = tellChecks(found);
  return (
    <>
      <ol className={styles.items}>
        {set.items.map((item, index) => (
          <ItemCard
            key={item.id}
            {...{ set, item, index, items }}
            original={names.indexOf(names[index] ?? '')}
            check={isOwn(item) ? found[own.indexOf(item)] : undefined}
          />
        ))}
      </ol>
      {news && <Note>{news}</Note>}
    </>
  );
}

export function Removed({ removed, undo, forget }: Items) {
  const button = useRef<HTMLButtonElement>(null);
  const [first] = removed;
  const count = removed.length;
  // The button that had the focus has just gone with its exercise.
  useEffect(() => {
    if (count > 0 && document.activeElement === document.body)
      button.current?.focus({ preventScroll: true });
  }, [count]);
  if (!first) return null;
  return (
    <div className={styles.removed} data-ground="forest">
      <p role="status">
        {say('removed', { count, title: titleOfItem(first) })}
      </p>
      <Button ref={button} look="primary" icon={Undo2} onClick={undo}>
        {common('undo')}
      </Button>
      <IconButton icon={X} label={common('close')} onClick={forget} />
    </div>
  );
}
