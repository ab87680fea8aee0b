// Makes a tournament's games on screens agree with its boards.
import {
  gameResultOf,
  type Pairing,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { ownEnding } from '../../../play/decision.ts';
import type { Tell } from '../../store/store.ts';
import type { Db, MemberRow } from '../../store/tables.ts';
import { checkFree, createGames } from '../games.ts';
import { Refused } from '../refused.ts';
import type { Rooms } from '../rooms.ts';
import { boardsOf, type Held, withBoards } from './stored.ts';

/** No game can be lost by both, so one that has an ending of its own keeps it. */
const callOff = (rooms: Rooms, gameId: string) =>
  rooms.visit(gameId, async (room) => {
    await room.stop();
    if (ownEnding(room.match.game))
      throw new Refused('conflict', { kind: 'somebody-came' });
  });

/**
 * Before `next` is stored, so that a server which dies in between leaves no
 * game running on no board.
 */
export async function stopGames(
  rooms: Rooms,
  was: Tournament,
  next: Tournament,
): Promise<void> {
  const kept = new Map(boardsOf(next).map((it) => [it.gameId, it]));
  for (const { gameId, isLive, result } of boardsOf(was)) {
    const board = kept.get(gameId);
    if (!gameId || board?.result === result) continue;
    if (board?.result === '--') await callOff(rooms, gameId);
    if (board) await rooms.decide(gameId, gameResultOf(board.result));
    if (isLive) await rooms.stop(gameId);
  }
}

/** In the write that stores it: a game for each board that is waiting for one. */
export async function withGames(
  db: Db,
  tell: Tell,
  { id: tournamentId, tournament }: Pick<Held, 'id' | 'tournament'>,
  pupils: ReadonlyMap<string, MemberRow>,
  now: number,
): Promise<Tournament> {
  const games = new Map<Pairing, string | undefined>();
  for (const { boards } of startedRounds(tournament)) {
    const due = boards.filter(
      ({ isOnScreens, gameId, result }) => isOnScreens && !gameId && !result,
    );
    await checkFree(
      db,
      due.flatMap(({ white, black }) => [white, black]),
    );
    const seated = due.flatMap((board) => {
      const [white, black] = [pupils.get(board.white), pupils.get(board.black)];
      return white && black ? { board, white, black } : [];
    });
    const kind = { isPaired: true, tournamentId };
    const ids = await createGames(
      db,
      tell,
      seated,
      tournament.terms,
      now,
      kind,
    );
    for (const [i, { board }] of seated.entries()) games.set(board, ids[i]);
  }
  return withBoards(tournament, (it) =>
    games.has(it) ? { ...it, gameId: games.get(it) } : it,
  );
}
