// What the board shows with no engine: mates in one, and pieces to be had.
import type { Move, Position } from 'adoube/rules';
import type { Gain } from '../analysis/tactics/gain.ts';
import { leadIn, materialLead, POINTS } from '../analysis/tactics/material.ts';
import { matingMove } from '../analysis/tactics/mates.ts';
import { forces } from '../analysis/tactics/proof.ts';
import { settled } from '../analysis/tactics/recaptures.ts';
import {
  isOrdinary,
  ordinarySteps,
  type Played,
} from '../analysis/tactics/steps.ts';
import { surestGain } from '../analysis/tactics/surest-gain.ts';
import type { Assessment } from './analyst.ts';
import type { Reason } from './reason.ts';

/** In points. A pawn is not worth stopping a game for. */
export const WORTH_A_WORD = 2;

/** So far that the engine's score hardly moves for one piece. */
export const isFarAhead = (position: Position): boolean =>
  leadIn(position) >= POINTS.rook;

export const isFarBehind = (position: Position): boolean =>
  leadIn(position) <= -POINTS.rook;

/** What a capture or a promotion wins over `base`, if no trick wins it back. */
function gainBy(position: Position, move: Move, base: number): Gain | [] {
  const { turn } = position;
  const after = position.play(move);
  let points = materialLead(settled(after, move.to).board, turn) - base;
  while (points > 0 && !forces(after, turn, base + points, 0)) points--;
  const kept = Math.min(points, WORTH_A_WORD);
  return points > 0 && forces(after, turn, base + kept, 2)
    ? { line: [move], points }
    : [];
}

const richestOf = (position: Position, moves: Move[], base: number) =>
  moves
    .filter(isOrdinary)
    .flatMap((move) => gainBy(position, move, base))
    .sort((a, b) => b.points - a.points)[0];

/** A piece that one capture wins. */
export function freePiece(position: Position): Gain | undefined {
  const captures = position.legalMoves().filter(({ to }) => {
    const victim = position.board.pieceAt(to);
    return victim && POINTS[victim.role] >= POINTS.knight;
  });
  const gain = richestOf(position, captures, leadIn(position));
  return gain && gain.points >= POINTS.knight ? gain : undefined;
}

/** What the other side has at once after a move. */
function punishmentOf({ before, after }: Played): Gain | undefined {
  const mate = matingMove(after);
  if (mate) return { line: [mate], points: Infinity };
  const blows = after
    .legalMoves()
    .filter(({ to, promotion }) => promotion || after.board.pieceAt(to));
  return richestOf(after, blows, -leadIn(before));
}

const costOf = (step: Played): number => punishmentOf(step)?.points ?? 0;

/** A mere check puts a loss off, and does not count as avoiding it. */
const wasAvoidable = (before: Position, { points }: Gain): boolean =>
  ordinarySteps(before)
    .filter(({ givesCheck, captured }) => captured || !givesCheck)
    .map(costOf)
    .some((cost) => cost < points && cost + WORTH_A_WORD <= points);

function lossIn(step: Played): Reason | undefined {
  const loss = punishmentOf(step);
  if (!loss || loss.points < WORTH_A_WORD || !wasAvoidable(step.before, loss))
    return undefined;
  return loss.points === Infinity
    ? { kind: 'allows-mate', line: loss.line, points: 0 }
    : { kind: 'loses-material', ...loss };
}

function missIn({ before, after, move }: Played): Reason | undefined {
  const mate = matingMove(before);
  if (mate) return { kind: 'misses-mate', line: [mate], points: 0 };
  const gain = freePiece(before);
  if (!gain || gain.line[0]?.to === move.to) return undefined;
  const nearly = leadIn(before) + gain.points - 1;
  return forces(after, before.turn, nearly, 2)
    ? undefined
    : { kind: 'misses-material', ...gain };
}

/** A mate comes before a piece, and a loss before a miss. */
export function plainSlips(step: Played): Reason[] {
  if (step.after.isCheckmate()) return [];
  return [lossIn(step), missIn(step)]
    .filter((it) => it !== undefined)
    .sort((a, b) => Number(isOnMate(b)) - Number(isOnMate(a)));
}

export const isOnMate = ({ kind }: Reason): boolean => kind.endsWith('mate');

/** In place of the engine's lines: a sure win, or else every move by its cost. */
export function glanceAt(position: Position): Assessment[] {
  const sure = surestGain(position, leadIn(position));
  const gain = sure?.points === Infinity ? sure : (freePiece(position) ?? sure);
  if (gain) {
    const { line, points } = gain;
    const mate = points === Infinity ? (line.length + 1) / 2 : undefined;
    return [{ score: 100 * points, mate, line }];
  }
  const scoreOf = (step: Played) =>
    step.after.isStalemate() ? -leadIn(position) : -costOf(step);
  return ordinarySteps(position)
    .map((step) => ({
      score: 100 * scoreOf(step),
      mate: undefined,
      line: [step.move],
    }))
    .sort((a, b) => b.score - a.score || 0);
}
