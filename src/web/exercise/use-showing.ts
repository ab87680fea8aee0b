// A new move plays itself for a young learner, before it is asked of them.
import { useEffect, useEffectEvent, useState } from 'react';
import type { OwnWords } from '../../exercise/own-words.ts';
import { canAnswer, type Run } from '../../exercise/run/run.ts';
import { type Still, stillsOf } from '../../exercise/tell/showing.ts';
import { squareOf } from '../board/use-presses.ts';
import { usePause } from '../kit/use-pause.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import type { Runner } from './use-run.ts';

const PACE_MS = { word: 280, last: 1400, between: 850 };

/** The first picture waits for the sentence, and the last to be taken in. */
function paceOf(still: Still | undefined, stills: Still[], sentence = '') {
  if (still === stills[0]) return sentence.split(' ').length * PACE_MS.word;
  return PACE_MS[still === stills.at(-1) ? 'last' : 'between'];
}

const isUntouched = ({ attempt, account }: Run) =>
  account.isClean && attempt.trail.length + attempt.marked.length === 0;

/** It lasts only while the run stays as it was. */
const watching = ({ attempt, account }: Run) => ({
  attempt,
  account,
  index: 0,
});

/** Only a step with `shown` words is shown, and it counts as no hint. */
export function useShowing({ run, send }: Runner, own: OwnWords | undefined) {
  const isShown = useIsYoung() && !!own?.shown;
  const [stills] = useState(() => (own?.shown ? stillsOf(run.task) : []));
  const [place, setPlace] = useState(() =>
    isShown && isUntouched(run) ? watching(run) : undefined,
  );
  const holds = place?.attempt === run.attempt && place.account === run.account;
  const still = isShown && holds ? stills[place.index] : undefined;

  usePause(still, paceOf(still, stills, own?.shown), () =>
    setPlace((it) => it && { ...it, index: it.index + 1 }),
  );

  // The tap goes on to the real board, so it may also pick the piece up.
  const stop = useEffectEvent((event: Event) => {
    if (still && run.isSeen && squareOf(event.target)) setPlace(undefined);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'keydown', 'click'])
      addEventListener(type, (event) => stop(event), options);
    return () => listening.abort();
  }, []);

  const isAtStart = isShown && canAnswer(run) && run.attempt.trail.length === 0;
  const showAgain = () => setPlace(watching(send({ type: 'touch' })));
  return {
    still,
    showAgain: isAtStart ? showAgain : undefined,
  };
}
