// Putting a set's exercises in order, copying them, and removing them for a while.
import { type UIEvent, useRef, useState } from 'react';
import say from '#words/teach';
import type { Item } from '../../../teach/set.ts';
import { DOUBLE_TAP_MS } from '../../kit/use-pause.ts';
import {
  changeSet,
  type SetTrouble,
  type StoredSet,
  withId,
} from '../../storage/sets.ts';

export type Items = ReturnType<typeof useItems>;

interface Removal {
  readonly item: Item;
  readonly index: number;
}

type List = readonly Item[];

const placeIn = (items: List, { id }: Item) =>
  items.findIndex((it) => it.id === id);

function shifted(items: List, item: Item, by: number): List {
  const from = placeIn(items, item);
  const [mover, other] = [items[from], items[from + by]];
  return mover && other
    ? items.with(from, other).with(from + by, mover)
    : items;
}

const putBack = (items: List, { item, index }: Removal): List =>
  placeIn(items, item) < 0 ? items.toSpliced(index, 0, item) : items;

export function useItems(set: StoredSet) {
  const [removals, setRemovals] = useState<readonly Removal[]>([]);
  const [trouble, setTrouble] = useState<SetTrouble>();
  /** For those who cannot see the boards change places. */
  const [news, setNews] = useState('');
  const lastTap = useRef(-Infinity);

  async function change(edit: (items: List) => List): Promise<boolean> {
    const trouble = await changeSet(set.id, (it) => ({
      items: edit(it.items),
    }));
    setTrouble(trouble);
    return !trouble;
  }

  /** The next exercise's button has come under the finger. A key is always meant. */
  function isSecondTap({ detail, timeStamp }: UIEvent): boolean {
    const isSoon = detail > 0 && timeStamp - lastTap.current < DOUBLE_TAP_MS;
    if (!isSoon) lastTap.current = timeStamp;
    return isSoon;
  }

  async function move(item: Item, by: number): Promise<void> {
    const number = placeIn(set.items, item) + by + 1;
    if (await change((items) => shifted(items, item, by)))
      setNews(say('moved', { number }));
  }

  async function duplicate(item: Item): Promise<void> {
    const [copy, index] = [withId(item), placeIn(set.items, item) + 1];
    if (await change((items) => putBack(items, { item: copy, index })))
      setNews(say('duplicated', { number: index + 1 }));
  }

  async function remove(item: Item): Promise<void> {
    const index = placeIn(set.items, item);
    if (await change((items) => items.filter(({ id }) => id !== item.id)))
      setRemovals((earlier) => [...earlier, { item, index }]);
  }

  const forget = () => setRemovals([]);

  async function undo(): Promise<void> {
    if (await change((items) => removals.reduceRight(putBack, items))) forget();
  }

  const removed = removals.map(({ item }) => item);
  const actions = { move, duplicate, remove, undo, forget };
  return { ...actions, isSecondTap, removed, trouble, news };
}
