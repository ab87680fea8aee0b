// Asking for a rematch, and starting it. Each is part of a write.
import { opposite } from 'adoube/rules';
import {
  type Header,
  type Match,
  type Note,
  noteIn,
} from '../../club/match/match.ts';
import { swapped } from '../../club/match/terms.ts';
import type { Tell } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { checkRoomFor, createGame, type Seats, seatsOf } from './games.ts';
import { Refused } from './refused.ts';
import { addRequest, clearRequests, isAsked } from './rematch-requests.ts';

/** Nobody is asked for a game that could not begin. */
async function freeSeatsOf(db: Db, header: Header): Promise<Seats> {
  const seats = await seatsOf(db, header);
  if (!seats || seats.white.classId !== seats.black.classId)
    throw new Refused('missing', { kind: 'opponent-left-club' });
  await checkRoomFor(db, Object.values(seats));
  return seats;
}

/** Gives the new game's id. */
export async function startRematch(
  db: Db,
  tell: Tell,
  header: Header,
  now: number,
): Promise<string> {
  const { white, black } = await freeSeatsOf(db, header);
  await clearRequests(db, [white.id, black.id]);
  const reseated = { white: black, black: white };
  return createGame(db, tell, reseated, swapped(header.terms), now);
}

/** Two who ask each other have agreed. */
export async function askRematch(
  db: Db,
  tell: Tell,
  match: Match,
  now: number,
): Promise<Note[]> {
  const color = noteIn(match, 'ask-rematch')?.color ?? 'white';
  const [gameId, askedId] = [match.id, match.players[color].id];
  if (await isAsked(db, { gameId, askedId }, now))
    return [
      { type: 'rematch', game: await startRematch(db, tell, match, now) },
    ];
  const seats = await freeSeatsOf(db, match);
  const [asker, asked] = [seats[color], seats[opposite(color)]];
  await addRequest(db, tell, { asker, asked, gameId }, now);
  return [];
}
