// Once the teacher has shown the answer: what the pupil's own came to.
import { useCallback } from 'react';
import say from '#words/poll';
import type { Words } from '../../../../coach/finding.ts';
import type { Aids } from '../../../../exercise/aids.ts';
import type { Scene } from '../../../../exercise/task.ts';
import { hasAnswer } from '../../../../teach/set.ts';
import { answerPictures } from '../../../../teach/slides/answer.ts';
import {
  examined,
  givenPicture,
  givenTo,
  markOf,
  verdictPictures,
} from '../../../../teach/slides/given.ts';
import { type Slide, standingIn } from '../../../../teach/slides/slide.ts';
import { useAided } from '../../../exercise/use-aided.ts';
import type { Tone } from '../../../kit/tone.ts';
import { StillBoard } from '../../../teach/StillBoard.tsx';
import { Layout } from './Layout.tsx';

const TONES = {
  right: 'good',
  start: 'good',
  open: undefined,
  wrong: 'caution',
} as const;

interface Outcome extends Words {
  readonly scene: Scene;
  readonly tone?: Tone | undefined;
  readonly note?: string | undefined;
}

async function outcomeOf(
  slide: Slide,
  answer: string | null,
  aids: Aids,
): Promise<Outcome> {
  const { scene } = standingIn(slide);
  if (!hasAnswer(slide.item)) return { scene, ...say('look-up') };
  const [key] = await answerPictures(slide, aids).catch(() => []);
  const note =
    key && say('key', { label: key.label ?? '', answer: key.headline });
  const own = answer && givenTo(slide, answer);
  if (!own) return { scene: key?.scene ?? scene, ...say('look-up'), note };
  const given = await examined(own, aids);
  const mark = markOf(given);
  const [told = givenPicture(slide, given)] = given.run.verdict
    ? verdictPictures(slide, given.run)
    : [];
  const tone = TONES[mark];
  return {
    scene: told.scene,
    tone,
    headline: say('mark', { mark }),
    text: told.text || say('look-up').text,
    note: tone === 'good' ? undefined : note,
  };
}

export function Revealed(props: { slide: Slide; answer: string | null }) {
  const { slide, answer } = props;
  const work = useCallback(
    (aids: Aids) => outcomeOf(slide, answer, aids),
    [slide, answer],
  );
  const { scene, ...words }: Outcome = useAided(work) ?? {
    scene: standingIn(slide).scene,
    ...say('look-up'),
  };
  return (
    <Layout board={<StillBoard scene={scene} tone={words.tone} />} {...words} />
  );
}
