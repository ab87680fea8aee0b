// What becomes of a game once one of its players, or its class, is deleted.
import { type Color, opposite } from 'adoube/rules';
import { recordIdOf } from '../../club/match/record.ts';
import type { Db } from '../store/tables.ts';
import { FORMER_MEMBER, gameWithId } from './games.ts';

const NAME_TAGS = {
  white: /^(\[White ").*("\])$/m,
  black: /^(\[Black ").*("\])$/m,
};

/** A game, or the notes on it. It may be anything that a browser sent under that id. */
function withoutPlayer(record: unknown, color: Color): object | undefined {
  const { seats, heading, pgn } = Object(record);
  if (seats) {
    const seat = { ...seats[color], name: FORMER_MEMBER };
    return { ...Object(record), seats: { ...seats, [color]: seat } };
  }
  if (typeof pgn !== 'string') return undefined;
  return {
    ...Object(record),
    heading: { ...heading, [color]: FORMER_MEMBER },
    pgn: pgn.replace(NAME_TAGS[color], `$1${FORMER_MEMBER}$2`),
  };
}

/** In the copy that the server keeps for the opponent, who is `memberId`. */
async function forgetName(
  db: Db,
  gameId: string,
  gone: Color,
  memberId: string,
) {
  const rows = await db
    .selectFrom('records')
    .select(['store', 'id', 'body'])
    .where('memberId', '=', memberId)
    .where('store', 'in', ['games', 'trees'])
    .where('id', '=', recordIdOf(gameId, opposite(gone)))
    .execute();
  for (const { body, ...key } of rows) {
    const nameless = withoutPlayer(JSON.parse(body), gone);
    if (!nameless) continue;
    await db
      .updateTable('records')
      .set({ body: JSON.stringify(nameless) })
      .where((it) => it.and({ ...key, memberId, body }))
      .execute();
  }
}

/**
 * The game stays for the opponent's sake, without the name. A deleted class's
 * stays only while both its players have moved on: it dates their ratings.
 */
export async function forgetPlayers(db: Db, id: string): Promise<void> {
  const game = await gameWithId(db, id)
    .leftJoin('classes', 'classes.id', 'games.classId')
    .select('classes.name as className')
    .executeTakeFirst();
  if (!game || (game.whiteName && game.blackName)) return;
  if (game.whiteName) await forgetName(db, id, 'black', game.whiteId);
  if (game.blackName) await forgetName(db, id, 'white', game.blackId);
  if (!game.classId || game.className) return;
  await db.deleteFrom('steps').where('gameId', '=', id).execute();
  await db.deleteFrom('games').where('id', '=', id).execute();
}
