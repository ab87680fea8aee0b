// Why a move on a bare board falls short of the author's. No engine plays
// without kings, so captures are counted.
import {
  type Board,
  type Move,
  opposite,
  type PlacedPiece,
} from 'adoube/rules';
import {
  dangersTo,
  moveBalance,
  type Win,
} from '../../analysis/tactics/exchange.ts';
import { metBy, worthOf } from '../../analysis/tactics/safety.ts';
import { boardMoves } from '../situation.ts';
import type { Branch } from './tree.ts';

export type BareFault =
  | (Win & { kind: 'bare-unsafe' | 'bare-left' })
  | (Win & { kind: 'bare-costly'; bait: PlacedPiece })
  | { kind: 'bare-promotes'; move: Move }
  | { kind: 'bare-takes-less'; captured: PlacedPiece }
  | { kind: 'bare-attacks-less'; targets: PlacedPiece[]; wanted: number }
  | { kind: 'bare-takes-nothing' | 'bare-unpromoted' | 'bare-other' };

interface Scene {
  readonly before: Board;
  readonly tried: Branch;
  readonly wanted: Branch;
}

type Detector = (scene: Scene) => BareFault | false | undefined;

const dangerAfter = ({ deed, after }: Branch) =>
  dangersTo(after.board, deed.piece.color)[0];

/** The question may be to give a piece away, so the answer sets the mark. */
const loses: Detector = ({ before, tried, wanted }) => {
  const balance = ({ deed }: Branch) =>
    moveBalance(before, deed.piece.color, deed.move);
  const [danger, { move, captured: bait }] = [dangerAfter(tried), tried.deed];
  const isWorse = danger && danger.points > (dangerAfter(wanted)?.points ?? 0);
  if (!isWorse || balance(tried) >= balance(wanted)) return false;
  if (danger.victim.square !== move.to) return { kind: 'bare-left', ...danger };
  return bait
    ? { kind: 'bare-costly', bait, ...danger }
    : { kind: 'bare-unsafe', ...danger };
};

const promotionAfter = ({ deed: { piece }, after: { board } }: Branch) =>
  boardMoves(board, opposite(piece.color)).find(
    (move) =>
      move.promotion === 'queen' &&
      board.attackers(move.to, piece.color).length === 0,
  );

const letsItPromote: Detector = ({ tried, wanted }) => {
  const move = !promotionAfter(wanted) && promotionAfter(tried);
  return move && { kind: 'bare-promotes', move };
};

const takesLess: Detector = ({ tried: { deed }, wanted }) => {
  const [captured, prize] = [deed.captured, wanted.deed.captured];
  if (!prize) return false;
  if (!captured) return { kind: 'bare-takes-nothing' };
  return (
    worthOf(captured) < worthOf(prize) && { kind: 'bare-takes-less', captured }
  );
};

const doesNotPromote: Detector = ({ tried, wanted }) =>
  !!wanted.deed.move.promotion &&
  !tried.deed.move.promotion && { kind: 'bare-unpromoted' };

const targetsOf = ({ deed: { piece, move }, after: { board } }: Branch) =>
  metBy(board, { ...piece, square: move.to }, opposite(piece.color));

/** One piece may be attacked by chance, on the way to somewhere else. */
const attacksLess: Detector = ({ tried, wanted }) => {
  const [targets, { length }] = [targetsOf(tried), targetsOf(wanted)];
  return (
    length > 1 &&
    targets.length < length && {
      kind: 'bare-attacks-less',
      targets,
      wanted: length,
    }
  );
};

/** The plainer first. */
const DANGERS = [loses, letsItPromote];
const MISSES = [takesLess, doesNotPromote, attacksLess];

export function bareFaultOf(scene: Scene): BareFault {
  const { deed, after } = scene.tried;
  const movesAgain = after.turn === deed.piece.color;
  const detectors = movesAgain ? MISSES : [...DANGERS, ...MISSES];
  return (
    detectors.flatMap((it) => it(scene) || [])[0] ?? { kind: 'bare-other' }
  );
}
