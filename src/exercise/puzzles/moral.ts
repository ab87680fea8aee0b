// What a solved puzzle was about: its motif and its prize, or how a threat was met.
import type { PlacedPiece } from 'adoube/rules';
import { between } from '../../analysis/tactics/geometry.ts';
import { keyOf, type Motif } from '../../analysis/tactics/motifs/motif.ts';
import type { Played } from '../../analysis/tactics/steps.ts';
import type { Haul } from '../../analysis/tactics/trade.ts';
import { type Parry, parryOf } from './parry.ts';
import { motifOf, reckoningOf, type Solution } from './solution.ts';
import { type Tale, taleOf } from './tale.ts';
import { isDefence, type Theme, themeCalled } from './themes.ts';
import { secondOf, type Threat } from './threat.ts';

type Plight = 'no-guard' | 'shields' | 'on-a-line' | 'stuck';

type Prize =
  | { kind: 'gave-mate'; isInView: boolean }
  | { kind: 'new-piece'; promotion: Played }
  | { kind: 'won-material'; won: Haul; lost: Haul; isOverall: boolean };

export type Moral = { theme: Theme | undefined } & (
  | {
      kind: 'puzzle-solved';
      motif: Motif | undefined;
      /** Where the motif's pieces alone do not say how it worked. */
      tale: Tale | undefined;
      /** The move after which the motif is best seen, and the last. */
      key: Played;
      last: Played;
      /** What the piece that uncovers an attack goes on to take. */
      second: PlacedPiece | undefined;
      /** Of a pinned piece. */
      plight: Plight | undefined;
      prize: Prize | undefined;
    }
  | {
      kind: 'threat-parried';
      threat: Threat;
      step: Played;
      defence: Parry;
      hasOthers: boolean;
    }
);

/** Only a pin to the king forbids a move, and never one along its line. */
function plightOf(
  { kind, attackers: [by], targets: [pinned, behind] }: Motif,
  { captured, landed, after: { board } }: Played,
): Plight | undefined {
  if (kind !== 'pin' || !by || !pinned || !behind) return undefined;
  const line = [by.square, ...between(by.square, behind.square)];
  const isFalseGuard =
    captured &&
    !line.includes(landed.square) &&
    board.attacks(pinned.square).includes(landed.square);
  if (isFalseGuard) return 'no-guard';
  if (behind.role !== 'king') return 'shields';
  const slides = board.reach(pinned.square).some((to) => line.includes(to));
  return slides ? 'on-a-line' : 'stuck';
}

/** Where the motif's own story has not named it. */
function prizeOf(
  solution: Solution,
  key: Played,
  motif?: Motif,
  tale?: Tale,
): Prize | undefined {
  const { steps } = solution;
  if (steps.at(-1)?.after.isCheckmate()) {
    const isInView = key.after.isCheckmate();
    const isTold =
      isInView && (/mate/i.test(motif?.kind ?? '') || tale?.kind === 'lured');
    return isTold ? undefined : { kind: 'gave-mate', isInView };
  }
  const { won, lost, points, promotes } = reckoningOf(solution);
  if (promotes) {
    const made = steps.filter(({ move }) => move.promotion);
    const promotion = made.find(
      ({ piece }) => piece.color === steps[0].piece.color,
    );
    const isNews = made.length === 1 && tale?.kind !== 'promoted';
    return promotion && isNews ? { kind: 'new-piece', promotion } : undefined;
  }
  // Like for like has been left out of the count.
  const isTraded =
    lost.length === 0 && steps.some((it, i) => i % 2 && it.captured);
  const isOverall = isTraded || tale?.kind === 'in-between';
  const isTold = motif?.kind === 'hangingPiece' && steps.length === 1;
  return points > 0 && !isTold
    ? {
        kind: 'won-material',
        won,
        lost,
        isOverall,
      }
    : undefined;
}

/** The steps are as the solver played them: perhaps another mate or defence. */
export function moralOf(solution: Solution, hasOthers: boolean): Moral {
  const { themes, steps, threat } = solution;
  const [step] = steps;
  const last = steps.at(-1) ?? step;
  if (threat && !last.after.isCheckmate()) {
    const theme = themeCalled(themes.find(isDefence));
    const defence = parryOf(threat, step);
    return { kind: 'threat-parried', theme, threat, step, defence, hasOthers };
  }
  const motif = motifOf(solution);
  const tale = motif && taleOf(motif, solution);
  const key = tale?.shown ?? (motif && steps[keyOf(motif)]) ?? last;
  return {
    kind: 'puzzle-solved',
    theme: themeCalled(motif?.kind),
    motif,
    tale,
    key,
    last,
    second: motif && secondOf(motif, steps),
    plight: motif && plightOf(motif, key),
    prize: prizeOf(solution, key, motif, tale),
  };
}
