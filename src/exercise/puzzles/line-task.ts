// One judge for a puzzle and for a teacher's PGN: the author's tree of moves.
import type { Move } from 'adoube/rules';
import { played, playedLine } from '../../analysis/tactics/steps.ts';
import { sketchOf } from '../../coach/finding.ts';
import type { Setup } from '../exercise.ts';
import type { LineGoal, Note } from '../goals/lines.ts';
import { moveFrom } from '../setup.ts';
import type { Situation } from '../situation.ts';
import { type MoveTask, sceneOf } from '../task.ts';
import {
  type Aim,
  aimAt,
  type Clue,
  clueAt,
  clueTo,
  featAt,
  mixedAimAt,
  mixedClueAt,
} from './ask.ts';
import { bareFaultOf } from './bare-try.ts';
import type { LineVerdict } from './facts.ts';
import { moralOf } from './moral.ts';
import { refute, refuteBeside } from './refute.ts';
import type { Solution } from './solution.ts';
import { isDefence } from './themes.ts';
import { threatAfter, threatNamed } from './threat.ts';
import { type Branch, follow, mainLine, startOf } from './tree.ts';

export const sketchNote = ({ marks = [] }: Note = {}) =>
  marks.length === 0
    ? undefined
    : sketchOf(
        marks.filter((it) => it.length === 2).map((it) => moveFrom(it + it).to),
        marks.filter((it) => it.length === 4).map(moveFrom),
      );

const movesOf = (line: readonly Branch[]) => line.map(({ deed }) => deed.move);

const isExplained = ({ node, rest }: Branch) =>
  !!(node?.comment || node?.words || rest.length > 0);

const MOVES_AGAIN = {
  kind: 'line-goes-on',
  move: undefined,
  last: undefined,
  praise: undefined,
  feat: undefined,
} as const;

export function lineTask(exercise: LineGoal & Setup): MoveTask {
  const { themes, moves, comment, marks, isMixed } = exercise;
  const first = startOf(exercise);
  const written = exercise.played?.match(/\S+/g) ?? [];
  const lead = mainLine(
    first,
    written.map((move) => ({ move })),
  );
  const last = lead.at(-1);
  const situation = last?.after ?? first;
  const before = last && (lead.at(-2)?.after ?? first);
  const defence = themes?.find(isDefence);
  const threat =
    defence && situation.position
      ? threatNamed(situation.position, defence)
      : undefined;

  function placeAfter(trail: readonly Move[]) {
    const branch = follow(situation, moves, trail).at(-1);
    const { after = situation, rest = moves } = branch ?? {};
    return { branch, ahead: mainLine(after, rest) };
  }

  const isLearners = ({ deed }: Branch) => deed.piece.color === situation.turn;

  /** An author's line may end on a reply, but the task ends before it. */
  function solve(trail: readonly Move[]): Move[] {
    const { ahead } = placeAfter(trail);
    return movesOf(ahead.slice(0, ahead.findLastIndex(isLearners) + 1));
  }

  /** Only a puzzle has one: of other lines, nothing has been proved. */
  function solutionBy(trail: readonly Move[]): Solution | undefined {
    if (!themes || !situation.position) return undefined;
    const [step, ...rest] = playedLine(situation.position, [
      ...trail,
      ...solve(trail),
    ]);
    const opening =
      last && before?.position && played(before.position, last.deed.move);
    return step && { themes, opening, threat, steps: [step, ...rest] };
  }

  function aimAfter(trail: readonly Move[]): Aim {
    if (isMixed) return mixedAimAt(trail.length);
    const solution = solutionBy(trail);
    if (solution) return aimAt(solution, trail.length);
    return { kind: trail.length > 0 ? 'find-the-next' : 'find-the-best' };
  }

  function clueAfter(trail: readonly Move[]): Clue {
    const solution = solutionBy(trail);
    if (solution)
      return (isMixed ? mixedClueAt : clueAt)(solution, trail.length);
    return clueTo(placeAfter(trail).ahead[0]?.deed);
  }

  /** A tactic or a mate that was to be stopped needs no engine to play it. */
  function unmet(move: Move): LineVerdict | undefined {
    if (!threat || !situation.position || !defence?.startsWith('stop'))
      return undefined;
    const step = played(situation.position, move);
    const stands = threatAfter(step, threat);
    const facts = { step, isNamed: !isMixed, outcome: 'wrong' } as const;
    return stands && { kind: 'threat-stands', threat: stands, ...facts };
  }

  function unforeseen(tried: Branch, earlier: readonly Move[]): LineVerdict {
    const {
      branch,
      ahead: [wanted],
    } = placeAfter(earlier);
    const { deed, after } = tried;
    if (after.position || !wanted)
      return unmet(deed.move) ?? { kind: 'not-the-answer', outcome: 'wrong' };
    const before = (branch?.after ?? situation).board;
    const fault = bareFaultOf({ before, tried, wanted });
    return { kind: 'bare-try', outcome: 'wrong', deed, fault };
  }

  function judge(
    _: Situation,
    trail: readonly Move[],
  ): LineVerdict | undefined {
    const { branch, ahead } = placeAfter(trail);
    if (!branch || (branch.isRight && ahead.some(isLearners))) return undefined;
    const line = [branch, ...ahead];
    if (!branch.isRight)
      return isExplained(branch) || branch.after.position?.isCheckmate()
        ? { kind: 'wrong-try', outcome: 'wrong', line }
        : unforeseen(branch, trail.slice(0, -1));
    const solution = !isExplained(branch) && solutionBy(trail);
    if (!solution) return { kind: 'line-found', outcome: 'right', line };
    const hasOthers = !!moves[0]?.instead?.some(([it]) => it?.isRight);
    return { ...moralOf(solution, hasOthers), outcome: 'right' };
  }

  function briefAfter(trail: readonly Move[]) {
    const solution = isMixed ? undefined : solutionBy(trail);
    return {
      aim: aimAfter(trail),
      threat,
      idea: solution && featAt(solution, trail.length),
      line: solution?.steps.slice(trail.length) ?? [],
    };
  }

  const note = { comment, marks };
  return {
    mechanic: 'move',
    question: {
      kind: 'find-the-line',
      last: last?.deed,
      note,
      aim: aimAfter([]),
      clue: clueAfter([]),
    },
    scene: { ...sceneOf(situation), sketch: sketchNote(note) },
    before,
    situation,
    stars: [],
    takesBack: true,
    judge,
    solve: (_, trail) => solve(trail),
    reply(trail) {
      const { branch, ahead } = placeAfter(trail);
      const [{ deed, node } = {}] = ahead;
      if (!deed) throw new Error('There is no reply');
      const aim = aimAfter([...trail, deed.move]);
      if (deed.piece.color === situation.turn)
        return { ...MOVES_AGAIN, aim, note: { comment, ...branch?.node } };
      const prompt = { last: deed, note: node, aim, praise: branch?.node };
      const solution = isMixed ? undefined : solutionBy(trail);
      const feat = solution && featAt(solution, trail.length - 1);
      return { kind: 'line-goes-on', move: deed.move, feat, ...prompt };
    },
    hints(trail) {
      const step = placeAfter(trail).ahead[0]?.deed;
      if (!step) return [];
      return [
        { kind: 'clue', clue: clueAfter(trail) },
        { kind: 'the-piece', step },
        { kind: 'the-move', step },
      ];
    },
    async refute(trail, { analyst }) {
      const { before, move } = placeAfter(trail).branch?.deed ?? {};
      if (!before || !move) throw new Error('No engine can judge that move');
      const earlier = trail.slice(0, -1);
      const step = played(before, move);
      const refutation = await (themes
        ? refute(analyst, step, briefAfter(earlier))
        : refuteBeside(analyst, step, playedLine(before, solve(earlier))));
      return { ...refutation, outcome: 'wrong' };
    },
  };
}
