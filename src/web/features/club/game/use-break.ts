import say from '#words/club-game';
import type { Words } from '../../../../coach/finding.ts';
import { useSignal } from '../../../host/signal.ts';
import { useVisit } from '../visit.ts';

export interface BreakWords {
  readonly during?: Words | undefined;
  readonly after?: Words | undefined;
}

/** Longer than this is told in minutes. */
const MOST_SECONDS = 120;

/** A break in play, in words. Once it is over, they are only of the clocks. */
export function useBreak(hasClock: boolean): BreakWords {
  const latest = useSignal(useVisit().link.breaks.latest);
  if (!latest) return {};
  if ('from' in latest)
    return { during: say(`break-${latest.kind}`, { hasClock }) };
  if (!hasClock) return {};
  if (latest.kind === 'ran-on') return { after: say('ran-on') };
  const seconds = Math.round(latest.ms / 1000);
  const time =
    seconds > MOST_SECONDS
      ? { unit: 'minute' as const, count: Math.round(seconds / 60) }
      : { unit: 'second' as const, count: seconds };
  return { after: say('given-back', { time }) };
}
