// The runner in a page: its storage, its timers, its Workers and its sounds.

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { RunResult } from '../../exercise/outcome.ts';
import {
  type Action,
  afterMiss,
  reduce,
  resumeRun,
  startRun,
} from '../../exercise/run/reduce.ts';
import { boardOf, isWon, type Run } from '../../exercise/run/run.ts';
import type { Terms } from '../../exercise/run/terms.ts';
import { needOf, think } from '../../exercise/run/think.ts';
import type { Task } from '../../exercise/task.ts';
import { playSound } from '../host/sound.ts';
import { DOUBLE_TAP_MS, usePause } from '../kit/use-pause.ts';
import { keepRun, keptRun } from '../storage/runs.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import { recordHint, recordWrongAnswer } from '../storage/wrong-answers.ts';
import { aidsUntil } from './use-aided.ts';

/** Read once: give the component a new key for a new run. */
export interface RunOptions {
  /** What its wrong answers are recorded under. */
  readonly exercise: string;
  /** Tells this run from others of the same exercise. */
  readonly occasion?: string | number | undefined;
  task(): Task;
  readonly terms: Terms;
  readonly wasMissed?: boolean;
  /** A teacher's look at it: nothing is kept or recorded. */
  readonly isTrial?: boolean;
  /** Called once for each result, however often the page is reloaded. */
  onResult?(result: RunResult, run: Run): void;
}

export interface Runner {
  readonly run: Run;
  /** Gives the run as it then stands. */
  send(action: Action): Run;
  /** Calls `onward`, unless the press was a stray one. Unsolved, it is a skip. */
  leave(onward: () => void): void;
}

/** A lesson's reply waits until the learner has read what their own move did. */
const PAUSE_MS = { praised: 1200, plain: 450 };
/** Whoever comes back later than this wants to solve it, not to see it solved. */
const SOLVED_FOR_MS = 3_600_000;

function soundOf(before: Run, after: Run) {
  if (after.verdicts > before.verdicts && !after.isExamined) {
    if (after.verdict?.outcome === 'wrong') return 'refusal';
  }
  if (isWon(after) && !isWon(before)) return 'success';
  const [was, is] = [before, after].map(
    ({ attempt }) => attempt.trail.length + attempt.placed.length,
  );
  if (Number(is) <= Number(was)) return undefined;
  const takes =
    boardOf(after).pieces().length < boardOf(before).pieces().length;
  return takes ? 'capture' : 'move';
}

function open(name: string, fresh: Run, wasMissed = false): Run {
  const kept = keptRun(name);
  const isStale = kept?.isWon && Date.now() - kept.at > SOLVED_FOR_MS;
  if (kept && !kept.isLeft && !isStale) return resumeRun(fresh, kept);
  return wasMissed ? afterMiss(fresh) : fresh;
}

export function useRun(options: RunOptions): Runner {
  const { exercise, occasion = '', wasMissed, isTrial, onResult } = options;
  const terms = { ...options.terms, clearsWrongMarks: useIsYoung() };
  // No run is kept under the empty name.
  const name = isTrial ? '' : `${exercise} ${occasion}`;
  const [run, setRun] = useState(() =>
    open(name, startRun(options.task(), terms), wasMissed),
  );
  // Two presses may come before one render.
  const latest = useRef(run);
  const stored = () => JSON.stringify(keptRun(name));
  const [known] = useState(() => ({ stored: stored() }));

  function show(next: Run): Run {
    latest.current = next;
    setRun(next);
    return next;
  }

  function keep(it: Run): void {
    if (isTrial) return;
    const { account, attempt, isLeft } = it;
    keepRun({
      name,
      at: Date.now(),
      isWon: isWon(it),
      isLeft,
      account,
      attempt,
    });
    known.stored = stored();
  }

  /** Takes over what another tab has done, and says whether it has. */
  function catchUp(): boolean {
    const kept = keptRun(name);
    if (!kept || stored() === known.stored) return false;
    known.stored = stored();
    show({ ...resumeRun(startRun(run.task, terms), kept), isSeen: true });
    return true;
  }

  function send(action: Action): Run {
    if (catchUp()) return latest.current;
    const before = latest.current;
    const after = show(reduce(before, action));
    const sound = soundOf(before, after);
    if (sound) playSound(sound);
    if (isTrial) return after;
    const [was, is] = [before.account, after.account];
    const isSame = was === is && before.attempt === after.attempt;
    if (!isSame || after.isLeft !== before.isLeft) keep(after);
    if (is.hints > was.hints) recordHint({ exercise });
    for (const result of is.results.slice(was.results.length))
      onResult?.(result, after);
    for (const wrong of is.wrong.slice(was.wrong.length))
      recordWrongAnswer({ exercise, ...wrong });
    return after;
  }

  function leave(onward: () => void): void {
    if (!latest.current.isLeft && send({ type: 'leave' }).isLeft) onward();
  }

  const onStorage = useEffectEvent(catchUp);
  const onGone = useEffectEvent(() => {
    const last = latest.current;
    if (isWon(last) || last.verdict?.kind === 'race-over')
      keep({ ...last, isLeft: true });
  });
  useEffect(() => {
    const listener = () => onStorage();
    addEventListener('storage', listener);
    return () => {
      removeEventListener('storage', listener);
      onGone();
    };
  }, []);

  const consult = useEffectEvent(async (signal: AbortSignal) => {
    const thought = await think(run, aidsUntil(signal));
    if (thought && !signal.aborted) send(thought);
  });
  const need = needOf(run);
  useEffect(() => {
    const stop = new AbortController();
    if (need) void consult(stop.signal);
    return () => stop.abort();
  }, [need, run.attempt.trail]);

  const pause = run.reply && !terms.isGraded ? 'praised' : 'plain';
  usePause(run.due, PAUSE_MS[pause], () => send({ type: 'reply' }));
  usePause(!run.isSeen, DOUBLE_TAP_MS, () => send({ type: 'see' }));

  return { run, send, leave };
}
