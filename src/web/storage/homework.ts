// A pupil's homework as the club last gave it, so that it can be done without the club.
import * as z from 'zod/mini';
import type { OwnHomework } from '../../club/homework/homework.ts';
import type { OwnSet } from '../../teach/set.ts';
import { database, storedAt } from './database.ts';
import { currentId } from './owned.ts';

export interface KeptList {
  readonly memberId: string;
  readonly stamp: string;
  /** How far the club's clock was ahead of this device's. */
  readonly skew: number;
  readonly homework: readonly OwnHomework[];
}

const FORM = 1;

const work = z.object({
  id: z.string(),
  material: z.union([
    z.object({ kind: z.enum(['lesson', 'puzzles']), id: z.string() }),
    z.object({
      kind: z.literal('set'),
      id: z.string(),
      title: z.string(),
      edition: z.string(),
    }),
  ]),
  due: z.nullable(z.iso.date()),
  countsFrom: z.number(),
  setAt: z.number(),
  exercises: z.array(z.string()),
});

const list = z.object({
  form: z.literal(FORM),
  memberId: z.string(),
  stamp: z.string(),
  skew: z.number(),
  homework: z.array(work),
});

/** An item is checked when it is opened, so that a damaged one hides no other. */
const copy = z.object({
  form: z.literal(FORM),
  title: z.string(),
  items: z.array(z.custom<OwnSet['items'][number]>()),
});

const setKey = (owner: string, edition: string) => `${owner}/${edition}`;

const editionsIn = (homework: readonly OwnHomework[]): string[] =>
  homework.flatMap(({ material: it }) => (it.kind === 'set' ? it.edition : []));

/** Without storage, it lasts as long as the page. */
async function keep(id: string, what: object, only?: readonly string[]) {
  const profileId = await currentId();
  async function write() {
    const stores = await database();
    const change = stores.transaction(['homework', 'profiles'], 'readwrite');
    const store = change.objectStore('homework');
    if (!(await change.objectStore('profiles').getKey(profileId))) return;
    await store.put({ ...what, id, profileId, form: FORM });
    for (const key of await store.index('profileId').getAllKeys(profileId))
      if (only && !only.includes(key)) await store.delete(key);
    await change.done;
  }
  await write().catch(() => undefined);
}

export const keptList = async (): Promise<KeptList | undefined> =>
  list.safeParse(await storedAt('homework', await currentId())).data;

/** The sets that it no longer names go. */
export async function keepList(kept: KeptList): Promise<void> {
  const owner = await currentId();
  const sets = editionsIn(kept.homework).map((it) => setKey(owner, it));
  await keep(owner, kept, [owner, ...sets]);
}

export async function keptSet(edition: string): Promise<OwnSet | undefined> {
  const key = setKey(await currentId(), edition);
  return copy.safeParse(await storedAt('homework', key)).data;
}

export const keepSet = async (edition: string, set: OwnSet): Promise<void> =>
  keep(setKey(await currentId(), edition), set);
