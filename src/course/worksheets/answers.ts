// The answer key. It asks the task's own judge, so it accepts what the screen does.
import { type Move, makeSan, unwrap } from 'adoube/rules';
import say from '#words/worksheets';
import { isSameMove } from '../../analysis/tactics/steps.ts';
import type { Goal } from '../../exercise/exercise.ts';
import { pieceIn, stepIn } from '../../exercise/setup.ts';
import type { Situation } from '../../exercise/situation.ts';
import { hintedMove } from '../../exercise/small-games/search.ts';
import type { MoveTask, Task, Verdict } from '../../exercise/task.ts';
import { tellOption, tellVerdict } from '../../exercise/tell/tell.ts';
import { sentences } from '../../words/sentences.ts';

export interface Key {
  readonly answer: string;
  readonly reason: string | undefined;
  /** The other right answers, of which the reason does not speak. */
  readonly others?: string | undefined;
}

/** Moves by both sides, and then any one of the `finishes`. */
interface RightLine {
  readonly lead: readonly Move[];
  readonly finishes: readonly Move[];
}

const isRight = (verdict?: Verdict) => verdict?.outcome === 'right';

const situationAfter = ({ situation }: MoveTask, trail: readonly Move[]) =>
  trail.reduce((so, move) => unwrap(so.play(move)), situation);

/** Every line that the judge accepts, with the solution first. */
function rightLines(task: MoveTask, lead: Move[] = []): RightLine[] {
  if (isRight(task.judgeReply?.(lead)))
    return [{ lead: lead.slice(0, -1), finishes: lead.slice(-1) }];
  const situation = situationAfter(task, lead);
  const [hinted] = task.solve(situation, lead);
  const isHinted = (move: Move) => isSameMove(move, hinted);
  const tries = situation
    .moves()
    .toSorted((a, b) => Number(isHinted(b)) - Number(isHinted(a)))
    .map((move) => {
      const trail = [...lead, move];
      return {
        move,
        trail,
        verdict: task.judge(unwrap(situation.play(move)), trail),
      };
    });
  const finishes = tries
    .filter((it) => isRight(it.verdict))
    .map((it) => it.move);
  const ended = lead.length > 0 ? [finishes] : finishes.map((move) => [move]);
  const lines = ended.flatMap((it) =>
    it.length > 0 ? { lead, finishes: it } : [],
  );
  // With no replies a route need never end, so only the shortest is followed.
  const longer = tries
    .filter(({ verdict, move }) => !verdict && (task.reply || isHinted(move)))
    .flatMap(({ trail }) =>
      rightLines(task, trail.concat(task.reply?.(trail).move ?? [])),
    );
  return finishes.some(isHinted)
    ? [...lines, ...longer]
    : [...longer, ...lines];
}

const spelling = ({ board, position }: Situation, move: Move) => ({
  ...move,
  role: pieceIn(board, move.from).role,
  san: position && makeSan(position, move),
});

function spellLine(task: MoveTask, right: RightLine, isAlso: boolean): string {
  const { lead, finishes } = right;
  return [...lead, ...finishes].reduce((line, move, ply) => {
    const situation = situationAfter(task, lead.slice(0, ply));
    const values = { ...spelling(situation, move), line, isAlso };
    if (ply === 0) return say('first-move', values);
    if (ply > lead.length) return say('or-move', values);
    const isTheirs = situation.turn !== task.situation.turn;
    return say('next-move', { ...values, isTheirs });
  }, '');
}

function alsoRight([first, ...rest]: readonly string[]): string | undefined {
  if (!first) return undefined;
  const join = (earlier: string, next: string) =>
    say('beside', { earlier, next });
  return say('also-right', { others: rest.reduce(join, first) });
}

const reasonFor = ({ scene }: Task, verdict?: Verdict) =>
  verdict && tellVerdict(verdict, scene.orientation).words.text;

function movesKey(task: MoveTask): Key {
  const [answer = '', ...others] = rightLines(task).map((line, i) =>
    spellLine(task, line, i > 0),
  );
  const line = task.solve(task.situation, []);
  const isRoute = line.length > 1 && !task.reply && !task.situation.position;
  return {
    answer: say('answer', { answer }),
    others: alsoRight(others),
    reason: isRoute
      ? say('any-route')
      : reasonFor(task, task.judge(situationAfter(task, line), line)),
  };
}

/** An option may be a sentence already. */
const stopped = (answer: string) =>
  /\p{Sentence_Terminal}$/u.test(answer) ? answer : say('answer', { answer });

function goodStart({ race, position }: Situation, goal: Goal) {
  if (race) return hintedMove(race);
  const start = goal.kind === 'play-out' && goal.start;
  return start && position ? stepIn(position, start).move : undefined;
}

/** Where no verdict gives a reason, the `hint` does. */
export function answerTo(task: Task, goal: Goal, hint?: string): Key {
  switch (task.mechanic) {
    case 'move':
      return movesKey(task);
    case 'play': {
      const { situation } = task;
      const first = goodStart(situation, goal);
      const start = first && say('good-start', spelling(situation, first));
      return { answer: start || say('any-play'), reason: hint };
    }
    case 'mark':
      return {
        answer: say('squares', { ...task, squares: task.answer }),
        reason: reasonFor(task, task.judge(task.answer)),
      };
    case 'choose': {
      const others = task.options
        .filter((it) => it !== task.answer && isRight(task.judge(it)))
        .map((it) => tellOption(task, it));
      return {
        answer: stopped(tellOption(task, task.answer)),
        others: alsoRight(others),
        reason: reasonFor(task, task.judge(task.answer)),
      };
    }
    case 'type':
      return {
        answer: stopped(task.answer),
        reason: reasonFor(task, task.judge(task.answer)),
      };
    case 'place': {
      const homes = task.tray.map(({ role }) => {
        const own = task.answer.filter((piece) => piece.role === role);
        return say('homes', { role, squares: own.map(({ square }) => square) });
      });
      return { answer: sentences(...homes), reason: hint };
    }
  }
}
