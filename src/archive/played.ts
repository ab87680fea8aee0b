// A played game as PGN would have it.
import { type Game, type GameTree, treeOf } from 'adoube/rules';
import { type GameRecord, opponentSeat } from '../play/record.ts';
import { nameplateOf } from '../play/seats.ts';

export const startedAt = ({ log }: GameRecord): number => log[0]?.at ?? 0;

/** The players' own date and time of day, in PGN's form. */
export function dateAndTime(at: number): { Date: string; Time: string } {
  const offsetMs = new Date(at).getTimezoneOffset() * 60_000;
  const local = new Date(at - offsetMs).toISOString();
  return {
    Date: local.slice(0, 10).replaceAll('-', '.'),
    Time: local.slice(11, 19),
  };
}

export function playedTree(record: GameRecord, game: Game): GameTree {
  return treeOf(game, {
    Event: opponentSeat(record).kind === 'member' ? 'Club game' : 'Casual game',
    Site: 'Adoube',
    ...dateAndTime(startedAt(record)),
    Round: '-',
    White: nameplateOf(record.seats.white).name,
    Black: nameplateOf(record.seats.black).name,
  });
}
