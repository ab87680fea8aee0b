// The latest round that has started, as it concerns one player.
import type { Color } from 'adoube/rules';
import { POINTS } from './scorecard.ts';
import {
  isForfeit,
  isSwiss,
  nameOf,
  type Pairing,
  type Player,
  seatOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

function stateOf(board: Pairing, color: Color) {
  const { result, isOnScreens, isLive } = board;
  if (!result && !isOnScreens) return 'on-wood';
  if (!result) return isLive ? 'on-screen' : 'called-off';
  const points = POINTS[result][color];
  if (isForfeit(result)) return points ? 'won-by-forfeit' : 'lost-by-forfeit';
  if (points === 0.5) return 'drew';
  return points ? 'won' : 'lost';
}

export type OwnRound = { readonly round: number } & (
  | {
      readonly kind:
        | 'entered'
        | 'withdrawn'
        | 'bye'
        | 'free'
        | 'half-bye'
        | 'absent';
    }
  | {
      readonly kind: ReturnType<typeof stateOf>;
      /** The opponent's. */
      readonly name: string;
      readonly color: Color;
      readonly board: number;
    }
);

export function ownRoundOf(tournament: Tournament, player: Player): OwnRound {
  const rounds = startedRounds(tournament);
  const [round, latest] = [rounds.length, rounds.at(-1)];
  const seat = latest && seatOf(latest, player.id);
  const board = seat && latest.boards[seat.board - 1];
  if (player.isWithdrawn && (!board || board.result))
    return { kind: 'withdrawn', round };
  if (!latest) return { kind: 'entered', round };
  if (!seat) {
    const kind = player.leave[round] === 'half' ? 'half-bye' : 'absent';
    return { kind, round };
  }
  if (!board) return { kind: isSwiss(tournament) ? 'bye' : 'free', round };
  const opponent = seat.color === 'white' ? board.black : board.white;
  const name = nameOf(tournament, opponent);
  return { kind: stateOf(board, seat.color), round, name, ...seat };
}
