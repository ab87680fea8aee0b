// Reads a file or a text, and stores what is new in it.
import say from '#words/set-files';
import {
  IMPORT_LIMITS,
  type Intake,
  inParts,
  intakeOf,
  newAmong,
  type Refusal,
  shortened,
} from '../../../../teach/pgn/intake.ts';
import { type Item, type OwnSet, SET_LIMITS } from '../../../../teach/set.ts';
import { giveWay } from '../../../host/give-way.ts';
import { readText } from '../../../host/read-text.ts';
import {
  changeSet,
  createSet,
  type StoredSet,
  withId,
} from '../../../storage/sets.ts';
import { tellSetTrouble } from '../../../teach/TroubleNote.tsx';

async function isKnown(name: string): Promise<boolean> {
  const { questionOf } = await import('../../../../teach/questions.ts');
  return !!(await questionOf({ id: '', name }));
}

/** Rejects with what is to be said of a file that is not text. */
export async function read(source: File | string): Promise<Intake | Refusal> {
  const aids = { withId, isKnown, pause: giveWay };
  if (typeof source === 'string')
    return intakeOf(source, { ...aids, title: say('pasted') });
  const most = IMPORT_LIMITS.megabytes;
  if (source.size > most * 1e6) return { kind: 'file-too-large', most };
  const title = source.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  return intakeOf(await readText(source), { ...aids, title });
}

export interface Kept {
  /** To the open set. */
  added: readonly Item[];
  readonly made: (OwnSet & { readonly id: string })[];
  /** What was not stored, since the teacher has it. */
  readonly known: OwnSet[];
  isSplit: boolean;
}

/** Leaves room for the number. */
const partTitle = (title: string, number: number) =>
  number > 1
    ? say('part', {
        title: shortened(title, SET_LIMITS.titleLetters - 8),
        number,
      })
    : title;

async function make(kept: Kept, title: string, parts: Item[][], first = 1) {
  for (const [i, items] of parts.entries()) {
    const set = { title: partTitle(title, first + i), items };
    const id = await createSet(set);
    if (typeof id !== 'string') throw new Error(tellSetTrouble(id));
    kept.made.push({ ...set, id });
  }
  kept.isSplit ||= parts.length > 0 && first + parts.length > 2;
}

const nothingKept = (): Kept => ({
  added: [],
  made: [],
  known: [],
  isSplit: false,
});

/** `held` is all that the teacher has. A study with anything new in it comes whole. */
export async function keepAsSets(
  sets: readonly OwnSet[],
  held: readonly Item[],
): Promise<Kept> {
  const kept = nothingKept();
  for (const set of sets)
    if (newAmong(set.items, held).length === 0) kept.known.push(set);
    else await make(kept, set.title, inParts(set.items));
  return kept;
}

/** What does not fit goes into new sets. With nothing `held`, doubles are added too. */
export async function keepIn(
  open: StoredSet,
  sets: readonly OwnSet[],
  held: readonly Item[],
): Promise<Kept> {
  const all = sets.flatMap(({ items }) => items);
  const fresh = held.length > 0 ? newAmong(all, open.items) : all;
  const [added = [], ...over] = inParts(fresh, open.items);
  const trouble =
    added.length > 0 &&
    (await changeSet(open.id, ({ items }) => ({
      items: [...items, ...added],
    })));
  if (trouble) throw new Error(tellSetTrouble(trouble));
  const kept = { ...nothingKept(), added };
  const rest = newAmong(over.flat(), held);
  if (rest.length > 0) await make(kept, open.title, inParts(rest), 2);
  const taken = new Set([...added, ...rest]);
  const items = all.filter((it) => !taken.has(it));
  if (items.length > 0) kept.known.push({ title: open.title, items });
  return kept;
}
