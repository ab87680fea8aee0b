// A term's rounds, written straight into a club. Every other one was on screens.
import { matchOf, type Step } from '../src/club/match/match.ts';
import { recordOf } from '../src/club/match/record.ts';
import { bergerRound } from '../src/club/tournament/berger.ts';
import { entered, played } from '../src/club/tournament/test/sample.ts';
import { isFinished } from '../src/club/tournament/tournament.ts';
import type { Named } from '../src/club/views.ts';
import { outgoing } from '../src/records/sync.ts';
import { rowOfStep } from '../src/server/club/games.ts';
import { addRecords } from '../src/server/club/records.ts';
import { newId } from '../src/server/club/secrets.ts';
import { bodyOf } from '../src/server/club/tournaments/stored.ts';
import type { Db } from '../src/server/store/tables.ts';
import { GAMES } from './year-of-work.ts';

const TERMS = { isTeaching: false, touchMove: false, dots: true };
const terms = JSON.stringify(TERMS);
const HOUR_MS = 3_600_000;

const PLAYED = GAMES.map(({ log, ending }) => {
  const moves = log.slice(1).map((it, i) => ({ n: i + 1, events: [it] }));
  const steps: Step[] = [{ n: 0, events: log.slice(0, 1) }, ...moves];
  return { steps, result: ending?.result ?? null };
});

type Seats = Record<'white' | 'black', Named>;

async function addGame(
  db: Db,
  seats: Seats,
  { steps, result }: (typeof PLAYED)[number],
  when: { classId: string; startedAt: number },
) {
  const [id, rating] = [newId(), 600];
  const [white, black] = [
    { ...seats.white, rating },
    { ...seats.black, rating },
  ];
  await db
    .insertInto('games')
    .values({
      ...{ id, terms, status: 'over', result, isPaired: 1, ...when },
      ...{ whiteId: white.id, whiteRating: rating },
      ...{ blackId: black.id, blackRating: rating },
    })
    .execute();
  const rows = steps.map((step) => rowOfStep(id, step));
  await db.insertInto('steps').values(rows).execute();
  const match = matchOf({ id, players: { white, black }, terms: TERMS }, steps);
  for (const color of ['white', 'black'] as const) {
    const copy = outgoing('games', recordOf(match, color));
    if (copy) await addRecords(db, () => {}, seats[color].id, [copy]);
  }
  return id;
}

/** Copies of one finished Swiss. */
export async function addTournaments(
  db: Db,
  classId: string,
  pupils: readonly Named[],
  count: number,
) {
  if (count === 0) return;
  let swiss = entered(
    pupils.map(({ id }) => id),
    { swissRounds: Math.min(9, pupils.length >> 1) },
  );
  while (!isFinished(swiss)) swiss = played(swiss);
  const changedAt = Date.now();
  for (let i = 0; i < count; i++)
    await db
      .insertInto('tournaments')
      .values({ id: newId(), classId, changedAt, body: bodyOf(swiss) })
      .execute();
}

export async function addRound(
  db: Db,
  classId: string,
  pupils: readonly Named[],
  number: number,
): Promise<void> {
  const [roundId, at] = [newId(), Date.now() - (2000 - number) * HOUR_MS];
  await db
    .insertInto('rounds')
    .values({ id: roundId, classId, term: 1, number, terms, at })
    .execute();
  const { length } = pupils;
  const pairs = bergerRound(length, 1 + (number % (length - 1)));
  for (const [i, pair] of pairs.entries()) {
    const [white, black] = pair.map((it) => pupils[it - 1]);
    const game = PLAYED[(7 * number + i) % PLAYED.length];
    if (!white || !black || !game) continue;
    const when = { classId, startedAt: at };
    const gameId =
      number % 2 ? await addGame(db, { white, black }, game, when) : null;
    const result = gameId ? null : game.result;
    const seats = { whiteId: white.id, blackId: black.id };
    await db
      .insertInto('boards')
      .values({ roundId, board: i + 1, ...seats, gameId, result })
      .execute();
  }
}
