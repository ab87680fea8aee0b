// How the computer takes the game so far. No engine is asked.
import { type Color, type Game, opposite, type Ply } from 'adoube/rules';
import { dangersTo, winOn } from '../analysis/tactics/exchange.ts';
import { POINTS } from '../analysis/tactics/material.ts';
import { isMiss } from '../coach/reason.ts';
import type { Slip } from './coaching.ts';
import { coachingOf } from './guide.ts';
import { isHelped } from './rated.ts';
import { type GameRecord, learnerColor } from './record.ts';

export type Mood = 'calm' | 'glad' | 'sad' | 'oops' | 'eager';

/** A pawn is not worth a face. */
const BLUNDER = 2;

/** The run of captures that ended with the last move, or the one before. */
function latestCaptures(plies: readonly Ply[]): readonly Ply[] {
  const so = plies.at(-1)?.captured ? plies : plies.slice(0, -1);
  return so.slice(so.findLastIndex(({ captured }) => !captured) + 1);
}

/** What a side has gained by those captures, in points. */
function gainOf({ plies }: Game, side: Color): number {
  return latestCaptures(plies).reduce((sum, { piece, captured }) => {
    const points = captured ? POINTS[captured.role] : 0;
    return piece.color === side ? sum + points : sum - points;
  }, 0);
}

/** What the side to move can win back, where it has just lost something. */
function owedIn({ plies, position }: Game): number {
  const square = plies.at(-1)?.captured && plies.at(-1)?.move.to;
  return (square && winOn(position.board, square)?.points) || 0;
}

/**
 * A face that knew what can be taken would be a hint. So it goes by what has
 * been taken, unless the game has a coach whose help has already been used.
 */
export function moodOf(record: GameRecord, game: Game, slip?: Slip): Mood {
  const own = opposite(learnerColor(record));
  const { ending, position } = game;
  if (ending) {
    if (!ending.winner) return 'calm';
    return ending.winner === own ? 'glad' : 'sad';
  }
  if (slip) return isMiss(slip.reason) ? 'oops' : 'eager';

  const mayTell = !!coachingOf(record) && isHelped(record);
  const isToMove = position.turn === own;
  const gain = gainOf(game, own);
  // Half of an even trade is no blunder.
  const owed = isToMove || mayTell ? owedIn(game) : 0;
  if (gain + (isToMove ? owed : 0) <= -BLUNDER) return 'oops';
  const settled = isToMove ? gain : gain - owed;
  if (settled >= BLUNDER) return 'glad';
  if (!mayTell || isToMove) return 'calm';
  const [danger] = dangersTo(position.board, own);
  return (danger?.points ?? 0) - gain >= BLUNDER ? 'oops' : 'calm';
}
