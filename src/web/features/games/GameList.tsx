import { ChevronDown, Download, Trash2, X } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import say from '#words/games';
import type { Entry } from '../../../study/archive/entries.ts';
import {
  EVERYTHING,
  matching,
  ordered,
} from '../../../study/archive/search.ts';
import { createSignal, useSignal } from '../../host/signal.ts';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Filters } from './Filters.tsx';
import { GameRow } from './GameRow.tsx';
import styles from './Games.module.css';
import type { ShelfState } from './use-shelf.ts';

const PAGE = 30;
/** A screenful is painted before the rest of the page is made. */
const IN_VIEW = 10;

/** Outlives the page, so that it is still there after looking at a game. */
const asked = createSignal(EVERYTHING);

interface Props {
  entries: readonly Entry[];
  state: ShelfState;
}

export default function GameList({ entries, state }: Props) {
  const typed = useSignal(asked);
  const search = useDeferredValue(typed);
  const [shown, setShown] = useState(PAGE);
  const drawn = useDeferredValue(shown, IN_VIEW);
  const all = useMemo(
    () => ordered(entries, search.order),
    [entries, search.order],
  );
  const found = useMemo(() => matching(all, search, Date.now()), [all, search]);
  const isAll = found.length === entries.length;
  const count = found.length;

  function remove(): void {
    if (confirm(say('confirm-deletion', { count }))) void state.remove(found);
  }

  return (
    <section className={styles.list} aria-label={say('list')}>
      <Filters search={typed} onChange={asked.set} />
      <div className={styles.count}>
        <p role="status">
          {isAll
            ? say('games', { count })
            : say('found', { found: count, count: entries.length })}
        </p>
        {!isAll && (
          <Button icon={X} onClick={() => asked.set(EVERYTHING)}>
            {say('show-all')}
          </Button>
        )}
        {found.length > 1 && (
          <Button
            icon={Download}
            onClick={() => state.save(found, say('file-name'))}
          >
            {isAll ? say('export-all') : say('export-these', { count })}
          </Button>
        )}
        {found.length > 1 && !isAll && (
          <Button look="danger" icon={Trash2} onClick={remove}>
            {say('delete-these', { count })}
          </Button>
        )}
      </div>
      <ul>
        {found.slice(0, drawn).map((entry) => (
          <GameRow key={entry.id} entry={entry} state={state} />
        ))}
      </ul>
      {found.length > shown && (
        <ButtonRow>
          <Button icon={ChevronDown} onClick={() => setShown(shown * 2)}>
            {say('show-more')}
          </Button>
        </ButtonRow>
      )}
    </section>
  );
}
