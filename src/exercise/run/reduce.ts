// The runner: a run and an action give the next run. An action that comes
// twice, too soon or too late gives the very same run back.

import {
  isSquare,
  type Move,
  type PlacedPiece,
  type Refusal,
  type Square,
} from 'adoube/rules';
import { isSameMove } from '../../analysis/tactics/steps.ts';
import type { RunResult } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import {
  type Hint,
  isSolved,
  type Task,
  type Turn,
  type Verdict,
} from '../task.ts';
import { isMiswritten, readMove, writeMoves } from '../typed-move.ts';
import {
  type Account,
  boardOf,
  canAnswer,
  isUnderReview,
  isWon,
  type Kept,
  type Run,
  rungsOf,
  takesBack,
} from './run.ts';
import type { Terms } from './terms.ts';

/** What the computer has worked out about a situation. */
export type Thought = { readonly situation: Situation } & (
  | { readonly type: 'turn'; readonly turn: Turn }
  | { readonly type: 'ladder'; readonly ladder: readonly Hint[] }
  | { readonly type: 'examined'; readonly verdict: Verdict }
  | { readonly type: 'failed' }
);

type Answer =
  | { readonly type: 'move'; readonly move: Move | string }
  | { readonly type: 'mark'; readonly square: Square }
  | { readonly type: 'place'; readonly piece: PlacedPiece }
  /** An option, a text, or squares with spaces between them. */
  | { readonly type: 'answer'; readonly answer: string };

export type Action =
  | Answer
  | Thought
  | { readonly type: 'hint'; readonly rung: number }
  | { readonly type: 'touch' | 'retry' | 'restart' }
  | { readonly type: 'reply' | 'see' | 'leave' };

const CLEAN: Account = {
  hints: 0,
  takebacks: 0,
  isClean: true,
  results: [],
  wrong: [],
};

export function startRun(task: Task, terms: Terms): Run {
  return {
    task,
    terms,
    account: CLEAN,
    attempt: { trail: [], marked: [], placed: [] },
    situation: 'situation' in task ? task.situation : undefined,
    isSeen: false,
    isLeft: false,
    verdicts: 0,
  };
}

/** An account that has not changed stays the same object, and is not stored again. */
function counting(run: Run, changes: Partial<Account>): Run {
  const keys = Object.keys(changes) as (keyof Account)[];
  return keys.every((key) => changes[key] === run.account[key])
    ? run
    : { ...run, account: { ...run.account, ...changes } };
}

const trying = (run: Run, changes: Partial<Run['attempt']>): Run => ({
  ...run,
  attempt: { ...run.attempt, ...changes },
});

const withoutVerdict = (run: Run): Run =>
  run.verdict
    ? { ...trying(run, { answer: undefined }), verdict: undefined }
    : run;

function withResult(run: Run, result: RunResult): Run {
  const { results } = run.account;
  const isOpen = run.terms.countsOnce
    ? results.length === 0
    : results.every((it) => it === 'missed' && result !== 'missed');
  return isOpen ? counting(run, { results: [...results, result] }) : run;
}

/** A miss that is known from elsewhere, such as another device. */
export const afterMiss = (run: Run): Run =>
  counting(withResult(run, 'missed'), { isClean: false });

const told = (run: Run, verdict: Verdict): Run => ({
  ...run,
  verdict,
  verdicts: run.verdicts + 1,
});

function judged(run: Run, verdict: Verdict, answer: string, halts = true): Run {
  const { outcome, kind } = verdict;
  const next = { ...told(run, verdict), isHalted: halts || isSolved(verdict) };
  if (isSolved(verdict)) {
    const isClean = run.account.isClean && outcome === 'right';
    return withResult(next, isClean ? 'solved' : 'helped');
  }
  if (outcome !== 'wrong') return next;
  const { wrong } = run.account;
  const isKnown = wrong.some((it) => it.answer === answer);
  return counting(afterMiss(next), {
    wrong: isKnown ? wrong : [...wrong, { answer, verdict: kind }],
  });
}

const judgedTrail = (run: Run, verdict: Verdict): Run =>
  judged(run, verdict, writeMoves(run.attempt.trail));

function refused(run: Run, ruling: Refusal, move: Move | string): Run {
  const verdict = { kind: 'ruled', outcome: 'wrong', ruling } as const;
  if (!run.terms.testsRules || isMiswritten(ruling)) return told(run, verdict);
  return judged(run, verdict, writeMoves([...run.attempt.trail, move]), false);
}

const atNextTurn = (run: Run): Run =>
  run.terms.hints === 'stay' ? run : counting(run, { hints: 0 });

/** A move by either side. A reply is judged only by a task that asks to. */
function played(run: Run, move: Move): Run {
  const { task, due, attempt } = run;
  const moved = run.situation?.play(move);
  if (!moved?.ok) return moved ? refused(run, moved.error, move) : run;
  const objection = task.mechanic === 'play' && task.objectTo?.(moved.value);
  if (objection) return told(run, objection);
  const [situation, trail] = [moved.value, [...attempt.trail, move]];
  const next: Run = {
    ...trying(withoutVerdict(run), { trail }),
    situation,
    due: undefined,
    turn: undefined,
    ladder: undefined,
    hasFailed: false,
  };
  if (task.mechanic !== 'move') return next;
  const verdict = due ? task.judgeReply?.(trail) : task.judge(situation, trail);
  if (verdict) return judgedTrail(next, verdict);
  if (due) return next;
  const reply = task.reply?.(trail);
  const asked = { ...next, reply, due: reply?.move };
  return reply && !reply.move ? atNextTurn(asked) : asked;
}

function moved(run: Run, move: Move | string): Run {
  if (typeof move !== 'string') return played(run, move);
  const read = run.situation && readMove(run.situation, move);
  if (!read) return run;
  return read.ok ? played(run, read.value) : refused(run, read.error, move);
}

const replied = (run: Run): Run =>
  run.due ? atNextTurn(played(run, run.due)) : run;

function answered(run: Run, answer: string): Run {
  const { task } = run;
  if (run.attempt.answer === answer && task.mechanic !== 'type') return run;
  const verdict =
    task.mechanic === 'mark'
      ? task.judge(answer.split(' ').filter(isSquare))
      : (task.mechanic === 'type' ||
          (task.mechanic === 'choose' && task.options.includes(answer))) &&
        task.judge(answer);
  if (!verdict) return run;
  const halts = task.mechanic === 'choose';
  const clears = verdict.kind === 'extra-mark' && run.terms.clearsWrongMarks;
  const marked = run.attempt.marked.filter(
    (it) => !clears || it !== verdict.square,
  );
  return judged(trying(run, { answer, marked }), verdict, answer, halts);
}

function marked(run: Run, square: Square): Run {
  if (run.task.mechanic !== 'mark') return run;
  if (run.task.isSingle) return answered(run, square);
  const so = run.attempt.marked;
  const others = so.filter((it) => it !== square);
  return trying(withoutVerdict(run), {
    marked: so.includes(square) ? others : [...so, square],
  });
}

function placed(run: Run, piece: PlacedPiece): Run {
  const so = run.attempt.placed;
  // The second half of a double tap finds the square just filled.
  const isAgain = so.at(-1)?.square === piece.square;
  if (run.task.mechanic !== 'place' || isAgain) return run;
  const verdict = run.task.judge(boardOf(run), piece);
  const next =
    verdict?.outcome === 'wrong'
      ? run
      : trying(run, { placed: [...so, piece] });
  return verdict
    ? judged(next, verdict, `${piece.role} ${piece.square}`, false)
    : withoutVerdict(next);
}

function hinted(run: Run, rung: number): Run {
  if (run.terms.hints === 'none') return run;
  const hints = Math.max(run.account.hints, Math.min(rung, rungsOf(run)));
  if (hints === run.account.hints) return withoutVerdict(run);
  const next = counting(withoutVerdict(run), { hints, isClean: false });
  const givesUp = run.terms.isGraded && hints === rungsOf(run);
  return givesUp ? withResult(next, 'missed') : next;
}

/** The same run, with only these moves on the board. */
function goneBack(run: Run, trail: readonly Move[]): Run {
  const { task, terms, account, isSeen, verdicts } = run;
  const fresh = startRun(task, terms);
  return { ...trail.reduce(played, fresh), account, isSeen, verdicts };
}

function restarted(run: Run): Run {
  const hints = run.terms.hints === 'stay' ? run.account.hints : 0;
  return counting(goneBack(run, []), { hints, takebacks: 0 });
}

function retried(run: Run): Run {
  if (!run.isHalted) return run;
  if (!takesBack(run)) return restarted(run);
  const back = goneBack(run, run.attempt.trail.slice(0, -1));
  return counting(back, { takebacks: run.account.takebacks + 1 });
}

/** In a lesson, reaching for a piece is as good as "Try again". */
function touched(run: Run): Run {
  if (!run.isHalted) return withoutVerdict(run);
  const { task } = run;
  const resets = task.mechanic === 'move' && !task.refute && !isWon(run);
  return resets ? retried(run) : run;
}

function heard(run: Run, thought: Thought): Run {
  if (thought.situation !== run.situation) return run;
  switch (thought.type) {
    case 'turn': {
      const { turn } = thought;
      if (run.turn) return run;
      const next = { ...run, turn, lastTurn: turn, due: turn.reply };
      return turn.verdict ? judgedTrail(next, turn.verdict) : next;
    }
    case 'ladder':
      return { ...run, ladder: thought.ladder };
    case 'examined':
      return isUnderReview(run)
        ? { ...judgedTrail(run, thought.verdict), isExamined: true }
        : run;
    case 'failed':
      return { ...run, hasFailed: true, isExamined: true };
  }
}

/** Nobody gives up on what they have not seen: that is a double tap. */
function left(run: Run): Run {
  if (isWon(run)) return { ...run, isLeft: true };
  const isMeant = run.isSeen || run.verdicts > 0;
  return isMeant ? { ...withResult(run, 'skipped'), isLeft: true } : run;
}

export function reduce(run: Run, action: Action): Run {
  if (run.isLeft) return run;
  switch (action.type) {
    case 'move':
      return canAnswer(run) ? moved(run, action.move) : run;
    case 'mark':
      return canAnswer(run) ? marked(run, action.square) : run;
    case 'place':
      return canAnswer(run) ? placed(run, action.piece) : run;
    case 'answer':
      return canAnswer(run) ? answered(run, action.answer) : run;
    case 'hint':
      return canAnswer(run) ? hinted(run, action.rung) : run;
    case 'reply':
      return replied(run);
    case 'touch':
      return touched(run);
    case 'retry':
      return retried(run);
    case 'restart':
      return restarted(run);
    case 'see':
      return { ...run, isSeen: true };
    case 'leave':
      return left(run);
    default:
      return heard(run, action);
  }
}

/**
 * Takes a kept run up again, by judging its try afresh. If the exercise has
 * changed so that its moves no longer fit, only the account is kept.
 */
export function resumeRun(fresh: Run, { account, attempt }: Kept): Run {
  const follows = (run: Run, move: Move) =>
    !run.isHalted && (!run.due || isSameMove(move, run.due));
  const onBoard = attempt.trail.reduce(
    (run, move) => (follows(run, move) ? played(run, move) : run),
    attempt.placed.reduce(placed, attempt.marked.reduce(marked, fresh)),
  );
  const fits = onBoard.attempt.trail.length === attempt.trail.length;
  const run = fits ? onBoard : fresh;
  const { answer } = attempt;
  return { ...(answer === undefined ? run : answered(run, answer)), account };
}
