// A deletion is a record, so that it reaches a member's other devices.
import { KIND_NAMES, type KindName, keyOf, type RecordOf } from './kinds.ts';

export type Deletion = RecordOf<'deletions'>;

export const stands = (deletion: Deletion | undefined): deletion is Deletion =>
  deletion?.isUndone === false;

/** The kind and the id of what was deleted. */
export function targetOf({
  id,
}: Pick<Deletion, 'id'>): [name: string, id: string] {
  const slash = id.indexOf('/');
  return [id.slice(0, slash), id.slice(slash + 1)];
}

/** Later than the last, even by a clock that is behind. */
const after = (last: Deletion | undefined, now: number): number =>
  Math.max(now, (last?.at ?? 0) + 1);

export const deletionOf = (
  name: KindName,
  id: string,
  last: Deletion | undefined,
  now: number,
): Deletion => ({
  version: 1,
  id: keyOf(name, id),
  isUndone: false,
  at: after(last, now),
});

export const undone = (deletion: Deletion, now: number): Deletion => ({
  ...deletion,
  isUndone: true,
  at: after(deletion, now),
});

export type Key = readonly [name: KindName, id: string];

const PARTS = ['games', 'trees', 'reviews'] as const;

export const partsOfGame = (id: string): Key[] =>
  PARTS.map((name) => [name, id]);

/** What a deletion takes. A game's takes its notes and review, played or not. */
export function buriedBy(deletion: Pick<Deletion, 'id'>): Key[] {
  const [name, id] = targetOf(deletion);
  if (name === 'games') return partsOfGame(id);
  const kind = KIND_NAMES.find((it) => it === name && it !== 'deletions');
  return kind ? [[kind, id]] : [];
}

/** The ids of the deletions that would take a record. */
export function deletionsOf(name: KindName, id: string): string[] {
  const isPart = name === 'trees' || name === 'reviews';
  return [keyOf(name, id), ...(isPart ? [keyOf('games', id)] : [])];
}
