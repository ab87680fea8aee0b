import { makeBoard } from 'adoube/rules';
import { Check, ChevronDown, ListPlus, Plus } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import say from '#words/set-sources';

import { askedOf } from '../../../../course/worksheets/worksheet.ts';
import { firstSceneOf } from '../../../../exercise/task.ts';
import { taskOf } from '../../../../exercise/task-of.ts';
import { type Item, isOwn, SET_LIMITS } from '../../../../teach/set.ts';
import type { Offer } from '../../../../teach/sources/offers.ts';
import { MiniBoard } from '../../../board/MiniBoard.tsx';
import { Button } from '../../../kit/Button.tsx';
import {
  changeSet,
  type SetTrouble,
  type StoredSet,
  withId,
} from '../../../storage/sets.ts';
import styles from './Sources.module.css';

const HANDFUL = 10;
const AT_A_TIME = 12;

/** A second tap within this time adds no second handful. */
const REST_MS = 700;

const namesIn = (items: readonly Item[]) =>
  new Set(items.flatMap((it) => (isOwn(it) ? [] : it.name)));

const Face = memo(({ exercise }: Pick<Offer, 'exercise'>) => {
  const task = taskOf(exercise);
  const { board, orientation, sketch, stars } = firstSceneOf(task);
  return (
    <>
      <span className={styles.board}>
        <MiniBoard
          fen={makeBoard(board)}
          {...sketch}
          {...{ orientation, stars }}
        />
      </span>
      <span>{askedOf(task).ask}</span>
    </>
  );
});

interface Props {
  set: StoredSet;
  offers: readonly Offer[];
  onDone(trouble: SetTrouble | undefined): void;
}

/** A press puts one in the set, and another takes it out. */
export function Offers({ set, offers, onDone }: Props) {
  const [shown, setShown] = useState(AT_A_TIME);
  const addedAt = useRef(0);
  const held = namesIn(set.items);
  const left = offers.filter(({ name }) => !held.has(name));
  const isFew = offers.length <= AT_A_TIME;

  function add(chosen: readonly Offer[]): void {
    const added = chosen.map(({ name }) => ({ name, item: withId({ name }) }));
    void changeSet(set.id, ({ items }) => {
      const names = namesIn(items);
      return {
        items: [
          ...items,
          ...added.filter((it) => !names.has(it.name)).map((it) => it.item),
        ],
      };
    }).then(onDone);
  }

  function addHandful(): void {
    if (Date.now() - addedAt.current < REST_MS) return;
    addedAt.current = Date.now();
    const room = Math.max(1, SET_LIMITS.items - set.items.length);
    const chosen = (isFew ? left : left.slice(0, HANDFUL)).slice(0, room);
    const reach = offers.findLastIndex((it) => chosen.includes(it)) + 1;
    setShown(Math.max(shown, AT_A_TIME * Math.ceil(reach / AT_A_TIME)));
    add(chosen);
  }

  const remove = ({ name }: Offer) =>
    changeSet(set.id, ({ items }) => ({
      items: items.filter((it) => isOwn(it) || it.name !== name),
    })).then(onDone);

  return (
    <>
      <Button icon={ListPlus} disabled={left.length === 0} onClick={addHandful}>
        {say(isFew ? 'add-all' : 'add-ten')}
      </Button>
      <ul className={styles.offers}>
        {offers.slice(0, shown).map((offer) => {
          const isHeld = held.has(offer.name);
          return (
            <li key={offer.name}>
              <button
                type="button"
                data-held={isHeld || undefined}
                onClick={() => (isHeld ? remove(offer) : add([offer]))}
              >
                <Face exercise={offer.exercise} />{' '}
                <b>
                  {isHeld ? <Check /> : <Plus />}
                  {say(isHeld ? 'added' : 'add')}
                </b>
              </button>
            </li>
          );
        })}
      </ul>
      {shown < offers.length && (
        <Button icon={ChevronDown} onClick={() => setShown(shown + AT_A_TIME)}>
          {say('show-more')}
        </Button>
      )}
    </>
  );
}
