// Why a move does not solve the puzzle, without giving the answer away.
import { matesIn } from '../../analysis/tactics/forced-mate.ts';
import type { Motif } from '../../analysis/tactics/motifs/motif.ts';
import {
  isSameMove,
  type Played,
  played,
  stepsFrom,
} from '../../analysis/tactics/steps.ts';
import type { Analyst } from '../../coach/analyst.ts';
import { byReply } from '../../coach/analyst.ts';
import { type Fault, faultOf } from '../../coach/fault.ts';
import {
  type Case,
  dropOf,
  type Reason,
  STALEMATES,
} from '../../coach/reason.ts';
import { MISTAKE, studied } from '../../coach/review.ts';
import { simplestLoss } from '../../coach/simplest.ts';
import { type Aim, featAt } from './ask.ts';
import {
  isGift,
  type Lapse,
  lapseOf,
  type Undoing,
  undoingOf,
} from './lapse.ts';
import { type Threat, threatAfter } from './threat.ts';

type Shortfall =
  | { kind: 'not-check' | 'only-check'; isSlower: boolean }
  | { kind: 'mate-escaped'; isSlower: boolean; left: number }
  | { kind: 'another-mate'; moves: number }
  | { kind: 'put-off' | 'too-soon' | 'not-bad' | 'less-safe' }
  | { kind: 'now-a-draw' | 'now-lost' }
  | { kind: 'chance-gone'; lapse: Lapse | 'good'; undoing: Undoing };

/** What the move should have done. */
interface Brief {
  readonly aim: Aim;
  readonly threat: Threat | undefined;
  readonly idea: Motif | undefined;
  /** The solution from here, where it may be told. */
  readonly line: readonly Played[];
  /** It is about anything at all, and no engine has proved its answer. */
  readonly isAuthors?: boolean;
}

export type Refutation =
  | { kind: 'try-punished'; fault: Fault }
  | { kind: 'not-asked'; step: Played; isSamePiece: boolean }
  | { kind: 'try-answered'; step: Played; answer: Played; why: Shortfall };

/** In centipawns: from here the solver is still clearly better. */
const AHEAD = 150;

const [DRAWN, WON] = [30, 300];
const FEW_MEN = 6;

const NODES = 60_000;

/** As many plies as a beginner can follow. */
const LONGEST = 3;

type Answered = [answer: Played, why: Shortfall];

function noMate({ step, reply }: Case, best: Played, moves: number): Answered {
  const { after } = step;
  const isSlower = (reply.mate ?? 0) < 0;
  if (moves === 1)
    return [
      best,
      { kind: after.isCheck() ? 'only-check' : 'not-check', isSlower },
    ];
  const left = moves - 1;
  const others = stepsFrom(after);
  const wayOut =
    left < 3 && [best, ...others].find((it) => !matesIn(it.after, left));
  return wayOut
    ? [wayOut, { kind: 'mate-escaped', isSlower, left }]
    : [best, { kind: 'another-mate', moves }];
}

/** Once the check is answered, the same move would do the same harm. */
function isPutOff(step: Played, { after }: Played, threat: Threat): boolean {
  if (!step.givesCheck || after.isCheck()) return false;
  return !!threatAfter({ ...step, after: after.pass() }, threat);
}

/** With so few men, the engine's score is as good as a result. */
function resultLost({ step, best, reply }: Case): Shortfall | undefined {
  if (step.before.board.pieces().length > FEW_MEN) return undefined;
  if (best.score > WON && Math.abs(reply.score) < DRAWN)
    return { kind: 'now-a-draw' };
  const isLost = Math.abs(best.score) < DRAWN && reply.score > WON;
  return isLost ? { kind: 'now-lost' } : undefined;
}

function weaker(
  it: Case,
  answer: Played,
  { threat, idea, line, isAuthors }: Brief,
): Shortfall {
  const gives = isGift(it.step, answer);
  if (dropOf(it) < MISTAKE && !gives) return { kind: 'not-bad' };
  const result = isAuthors && resultLost(it);
  if (result) return result;
  if (threat || (isAuthors && it.best.score < AHEAD))
    return {
      kind:
        threat && isPutOff(it.step, answer, threat) ? 'put-off' : 'less-safe',
    };
  if (
    idea?.kind === 'intermezzo' &&
    it.step.move.to === idea.targets[0]?.square
  )
    return { kind: 'too-soon' };
  const { step, reply } = it;
  const lapse = lapseOf(step, answer);
  const isGood = !gives && lapse !== 'trade' && reply.score < -AHEAD;
  return {
    kind: 'chance-gone',
    lapse: isGood ? 'good' : lapse,
    undoing: undoingOf({ step, answer, line, idea }),
  };
}

async function refuteIn(
  analyst: Analyst,
  it: Case,
  brief: Brief,
): Promise<Refutation> {
  const [{ step }, { aim, threat, isAuthors }] = [it, brief];
  const punished = (reason: Reason) =>
    ({ kind: 'try-punished', fault: faultOf(step, reason) }) as const;
  const [move] = it.reply.line;
  if (!move) return punished(STALEMATES);
  const moves = aim.kind === 'mate-in' ? aim.moves : undefined;
  // A piece given up on the way to a slower mate is no loss.
  const loss =
    it.reply.score > -Infinity && (await simplestLoss(analyst, it, LONGEST));
  // A stray pawn is no reason, except against a defence, or in a quiet position.
  const mindsPawns = threat || (isAuthors && it.best.score < AHEAD);
  const isReason =
    loss && (loss.points !== 1 || (mindsPawns && loss.line.length === 1));
  if (isReason && !(moves === 1 && step.after.isCheck())) return punished(loss);
  const first = played(step.after, move);
  const [answer, why] = moves
    ? noMate(it, first, moves)
    : [first, weaker(it, first, brief)];
  // No reply shows why a sound move is not the one that an author wants.
  if (isAuthors && why.kind === 'not-bad') {
    const isSamePiece = step.move.from === brief.line[0]?.move.from;
    return { kind: 'not-asked', step, isSamePiece };
  }
  return { kind: 'try-answered', step, answer, why };
}

export const refute = async (analyst: Analyst, step: Played, brief: Brief) =>
  refuteIn(analyst, await studied(analyst, step, NODES), brief);

/** The engine's view of a position, had `answer` been its choice. */
async function viewOf(analyst: Analyst, { move, after }: Played) {
  if (after.isCheckmate()) return { score: Infinity, mate: 1, line: [move] };
  return byReply(move, await analyst.study(after, NODES));
}

/**
 * An author's answer need not be the engine's, so the move is weighed against
 * that answer, and a mate is asked for only if it is forced.
 */
export async function refuteBeside(
  analyst: Analyst,
  step: Played,
  line: readonly Played[],
): Promise<Refutation> {
  const it = await studied(analyst, step, NODES);
  const [answer, ...rest] = line;
  const isEngines = !answer || isSameMove(answer.move, it.best.line[0]);
  const best = isEngines ? it.best : await viewOf(analyst, answer);
  const moves = (line.length + 1) / 2;
  const isMate = line.at(-1)?.after.isCheckmate() && best.mate === moves;
  const solution =
    answer &&
    ({ themes: [], opening: undefined, steps: [answer, ...rest] } as const);
  return refuteIn(
    analyst,
    { ...it, best },
    {
      aim: isMate ? { kind: 'mate-in', moves } : { kind: 'find-the-best' },
      idea: solution && featAt(solution, 0),
      threat: undefined,
      line,
      isAuthors: true,
    },
  );
}
