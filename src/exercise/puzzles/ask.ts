// What a puzzle asks for, and the idea that its first hint gives.
import type { PlacedPiece } from 'adoube/rules';
import { keyOf, type MotifKind } from '../../analysis/tactics/motifs/motif.ts';
import { type Played, sortOf } from '../../analysis/tactics/steps.ts';
import type { Haul } from '../../analysis/tactics/trade.ts';
import {
  motifOf,
  movesToMate,
  reckoningOf,
  type Solution,
} from './solution.ts';
import type { Threat } from './threat.ts';

export type Aim =
  | { kind: 'find-the-best' | 'attack-or-defend' }
  | { kind: 'find-the-next' | 'collect-the-prize' }
  | { kind: 'promote-a-pawn' | 'do-better' }
  | { kind: 'stop-the-threat'; named: Threat['kind'] | undefined }
  | { kind: 'mate-in' | 'win-a-piece' | 'win-a-trade'; moves: number }
  | { kind: 'win-pawns'; moves: number; won: Haul };

/** In moves: nobody plans further from a question. */
const LONGEST = 3;

function gainAimedAt(solution: Solution): Aim {
  const { points, pieces, won, lost, promotes } = reckoningOf(solution);
  const moves = (solution.steps.length + 1) / 2;
  if (points < 2 || promotes || moves > LONGEST)
    return { kind: 'find-the-best' };
  if (pieces > 0) return { kind: 'win-a-piece', moves };
  return lost.length > 0
    ? { kind: 'win-a-trade', moves }
    : { kind: 'win-pawns', moves, won };
}

/** For the solver's move at `ply`. */
export function aimAt(solution: Solution, ply: number): Aim {
  const { steps, threat, themes } = solution;
  const toMate = movesToMate(solution, ply);
  if (toMate) return { kind: 'mate-in', moves: toMate };
  if (threat) {
    const isNamed = themes.some((it) => it.startsWith('stop'));
    return {
      kind: 'stop-the-threat',
      named: isNamed ? threat.kind : undefined,
    };
  }
  const motif = motifOf(solution);
  if (motif?.kind === 'promotion' && motif.at >= ply)
    return { kind: 'promote-a-pawn' };
  if (motif?.kind === 'intermezzo' && motif.at === ply)
    return { kind: 'do-better' };
  const aim = gainAimedAt(solution);
  if (ply === 0) return aim;
  const isPrize = ply === steps.length - 1 && steps[ply]?.captured;
  return isPrize && aim.kind !== 'find-the-best'
    ? { kind: 'collect-the-prize' }
    : { kind: 'find-the-next' };
}

/** In a mixed set, seeing what the position calls for is half the task. */
export const mixedAimAt = (ply: number): Aim => ({
  kind: ply === 0 ? 'attack-or-defend' : 'find-the-next',
});

type Idea = Exclude<MotifKind, `mateIn${number}`>;

const isIdea = (kind: MotifKind): kind is Idea => !kind.startsWith('mateIn');

export type Clue =
  | { kind: 'see-the-threat'; threat: Threat }
  | { kind: 'see-the-motif'; motif: Idea }
  | { kind: 'prepare'; motif: Idea; by: 'check' | 'capture' | 'quiet' }
  | { kind: 'see-the-lured' | 'see-the-unpaid'; piece: PlacedPiece }
  | { kind: 'see-the-unguarded' | 'see-their-idea' | 'see-quiet-mate' }
  | { kind: 'see-checks' | 'see-captures' | 'see-everything' }
  | { kind: 'see-the-squares' };

/** These can be named before they are on the board. */
const PLANNED: readonly Idea[] = [
  'fork',
  'pin',
  'skewer',
  'discoveredAttack',
  'doubleCheck',
  'backRankMate',
  'smotheredMate',
  'trappedPiece',
  'promotion',
];

function motifClue(solution: Solution, ply: number): Clue | undefined {
  const [motif, step] = [motifOf(solution), solution.steps[ply]];
  if (!motif || !step || !isIdea(motif.kind)) return undefined;
  const { kind, targets } = motif;
  const key = keyOf(motif);
  if (ply === key) return { kind: 'see-the-motif', motif: kind };
  if (ply < key)
    return PLANNED.includes(kind)
      ? { kind: 'prepare', motif: kind, by: sortOf(step) }
      : undefined;
  if (ply > key + 2) return undefined;
  if (kind === 'deflection' || kind === 'capturingDefender')
    return { kind: 'see-the-unguarded' };
  const [lured, unpaid] = [solution.steps[ply - 1]?.landed, targets[0]];
  if (kind === 'attraction')
    return lured && { kind: 'see-the-lured', piece: lured };
  return kind === 'intermezzo' && unpaid
    ? { kind: 'see-the-unpaid', piece: unpaid }
    : undefined;
}

/** It tells the sort of move, and nothing of the theme. */
export function clueTo({ captured, after }: Partial<Played> = {}): Clue {
  if (captured && !after?.isCheckmate()) return { kind: 'see-captures' };
  if (!after) return { kind: 'see-the-squares' };
  return { kind: after.isCheck() ? 'see-checks' : 'see-everything' };
}

export const mixedClueAt = ({ steps, threat }: Solution, ply: number): Clue =>
  threat ? { kind: 'see-their-idea' } : clueTo(steps[ply]);

export function clueAt(solution: Solution, ply: number): Clue {
  const { threat, steps } = solution;
  if (threat) return { kind: 'see-the-threat', threat };
  const clue = motifClue(solution, ply);
  if (clue || !movesToMate(solution, ply))
    return clue ?? mixedClueAt(solution, ply);
  return {
    kind: steps[ply]?.after.isCheck() ? 'see-checks' : 'see-quiet-mate',
  };
}

/** The idea that the solver's move at `ply` has just carried out. */
export function featAt(solution: Solution, ply: number) {
  const motif = motifOf(solution);
  return motif && keyOf(motif) === ply ? motif : undefined;
}
