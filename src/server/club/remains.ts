// A deleted member or class leaves too much behind for one write. Its id is noted
// with the deletion, and any server then clears the rest a little at a time.
import { deleteSome } from '../store/delete-some.ts';
import type { Store, Work } from '../store/store.ts';
import type { Db, Tables } from '../store/tables.ts';
import { SLICE_MS } from '../store/turns.ts';
import { DERIVED } from './digests/digests.ts';
import { forgetPlayers } from './forgetting.ts';
import { excusePupil } from './homework.ts';

type Remains = Tables['remains'];
/** A small deletion. It may be done twice, and is done again if it says that more is left. */
type Chore = Work<unknown>;

/** Records may be large, and so may homework. */
const ROWS_AT_ONCE = 25;
const DIGESTS_AT_ONCE = 200;

export async function noteRemains(
  db: Db,
  kind: Remains['kind'],
  ids: readonly string[],
): Promise<void> {
  await db
    .insertInto('remains')
    .values(ids.map((id) => ({ kind, id })))
    .onConflict((it) => it.doNothing())
    .execute();
}

const rowsIn =
  <T extends keyof Tables>(
    table: T,
    like: Partial<Tables[T]>,
    most = ROWS_AT_ONCE,
  ): Chore =>
  (db) =>
    deleteSome(db, table, like, most);

async function choresForMember(db: Db, id: string): Promise<Chore[]> {
  const games = await db
    .selectFrom('games')
    .select('id')
    .where((it) => it.or({ whiteId: id, blackId: id }))
    .execute();
  return [
    (db, tell) => excusePupil(db, tell, id),
    ...games.map((game) => (db: Db) => forgetPlayers(db, game.id)),
    rowsIn('records', { memberId: id }),
    ...[...DERIVED, 'digested' as const].map((table) =>
      rowsIn(table, { memberId: id }, DIGESTS_AT_ONCE),
    ),
  ];
}

async function choresForClass(db: Db, id: string): Promise<Chore[]> {
  const games = await db
    .selectFrom('games')
    .select('id')
    .where('status', 'in', ['live', 'over', 'aborted'])
    .where('classId', '=', id)
    .execute();
  const rounds = await db
    .selectFrom('rounds')
    .select('id')
    .where('classId', '=', id)
    .execute();
  return [
    ...games.map((game) => (db: Db) => forgetPlayers(db, game.id)),
    ...rounds.map((it) => rowsIn('boards', { roundId: it.id })),
    rowsIn('rounds', { classId: id }),
    rowsIn('homework', { classId: id }, 1),
    rowsIn('tournaments', { classId: id }, 1),
  ];
}

async function clear(
  store: Store,
  { kind, id }: Remains,
  goesOn: () => boolean,
) {
  const choresFor = kind === 'member' ? choresForMember : choresForClass;
  const chores = await choresFor(store.db, id);
  chores.push(rowsIn('remains', { id }));
  while (chores.length > 0 && goesOn()) {
    await store.write(
      async (db, tell) => {
        const until = performance.now() + SLICE_MS;
        do if ((await chores[0]?.(db, tell)) !== true) chores.shift();
        while (chores.length > 0 && performance.now() < until);
      },
      ['remains'],
    );
  }
}

/** Members first, since most of a class's games go with them. */
export async function clearRemains(store: Store, goesOn: () => boolean) {
  const all = await store.db
    .selectFrom('remains')
    .selectAll()
    .orderBy('kind', 'desc')
    .execute();
  for (const it of all) if (goesOn()) await clear(store, it, goesOn);
}
