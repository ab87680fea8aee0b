// Stockfish goes through a page's exercises in the background, a turn at a time.
import { useEffect, useEffectEvent, useState } from 'react';
import { Analyst } from '../../../coach/analyst.ts';
import { isPlayable, startIn } from '../../../teach/answer.ts';
import {
  checkTurn,
  isAlarm,
  keyOfTurn,
  keyOfWarning,
  MOST_TURNS,
  type Turn,
  turnsFrom,
  type Warning,
} from '../../../teach/checks/check.ts';
import { hasAnswer, type OwnItem } from '../../../teach/set.ts';
import { createSignal, useSignal } from '../../host/signal.ts';
import { engine } from '../../host/stockfish.ts';

export interface Check {
  readonly state: 'checking' | 'checked' | 'failed' | 'bare' | 'unlawful';
  readonly warnings: readonly Warning[];
  readonly dismissed: number;
  /** It has more turns than are checked. */
  readonly isInPart: boolean;
}

interface Plan {
  readonly turns: readonly { readonly key: string; readonly turn: Turn }[];
  readonly hasKings: boolean;
  readonly isInPart: boolean;
}

/** By the key of a turn, for as long as the page lasts. */
const found = createSignal<ReadonlyMap<string, readonly Warning[]>>(new Map());

const plans = new WeakMap<OwnItem, Plan>();

function planOf(item: OwnItem): Plan {
  const known = plans.get(item);
  if (known) return known;
  const start = hasAnswer(item) && isPlayable(item) ? startIn(item) : undefined;
  const all = start ? turnsFrom(start) : [];
  const board = start?.situation.board;
  const plan = {
    turns: all
      .slice(0, MOST_TURNS)
      .map((it) => ({ key: keyOfTurn(it), turn: it })),
    hasKings: !!(board?.kingOf('white') && board.kingOf('black')),
    isInPart: all.length > MOST_TURNS,
  };
  plans.set(item, plan);
  return plan;
}

/** A wrong answer comes before a second one, and that before a mere remark. */
const gravityOf = (it: Warning) => Number('better' in it) + Number(isAlarm(it));

/** That many moves are as good is said once, however many turns it is true of. */
const isNoRepeat = ({ kind }: Warning, i: number, all: Warning[]) =>
  kind !== 'many-as-good' || all.findIndex((it) => it.kind === kind) === i;

/** Each is for the item in its place. One with no answer has none. */
export function useChecks(items: readonly OwnItem[]): (Check | undefined)[] {
  const known = useSignal(found);
  const [failed, setFailed] = useState<readonly string[]>([]);
  const isDue = ({ key }: { key: string }) =>
    !known.has(key) && !failed.includes(key);
  const due = items.flatMap((it) => planOf(it).turns).find(isDue);

  const examine = useEffectEvent(async (signal: AbortSignal) => {
    if (!due) return;
    try {
      const warnings = await checkTurn(new Analyst(engine, signal), due.turn);
      found.set(new Map(found.get()).set(due.key, warnings));
    } catch {
      if (!signal.aborted) setFailed((keys) => [...keys, due.key]);
    }
  });
  const dueKey = due?.key;
  useEffect(() => {
    const stop = new AbortController();
    if (dueKey) void examine(stop.signal);
    return () => stop.abort();
  }, [dueKey]);

  function stateOf({ turns, hasKings }: Plan): Check['state'] {
    if (turns.length === 0) return hasKings ? 'unlawful' : 'bare';
    if (turns.some(isDue)) return 'checking';
    return turns.every(({ key }) => known.has(key)) ? 'checked' : 'failed';
  }

  return items.map((item) => {
    if (!hasAnswer(item) || !isPlayable(item)) return undefined;
    const plan = planOf(item);
    const all = plan.turns
      .flatMap(({ key }) => known.get(key) ?? [])
      .filter(isNoRepeat)
      .sort((a, b) => gravityOf(b) - gravityOf(a));
    const warnings = all.filter(
      (it) => !item.dismissed?.includes(keyOfWarning(it)),
    );
    const dismissed = all.length - warnings.length;
    return {
      state: stateOf(plan),
      warnings,
      dismissed,
      isInPart: plan.isInPart,
    };
  });
}

export const alarmsIn = (check: Check | undefined): number =>
  check?.warnings.filter(isAlarm).length ?? 0;
