// The coach's part: the turning points, one thing done well, and one lesson.

import { ArrowRight } from 'lucide-react';
import { useMemo } from 'react';
import common from '#words/common';
import say from '#words/review';
import { numbered } from '../../../analysis/tactics/steps.ts';
import type { Words } from '../../../coach/finding.ts';
import { type Guess, judgeGuess } from '../../../coach/guess.ts';
import {
  bestMoment,
  type Reviewed,
  turningPoints,
  worstFirst,
} from '../../../coach/moments.ts';
import { tellMerit } from '../../../coach/tell/merit.ts';
import { mannerFor } from '../../../learner/terms.ts';
import { Button } from '../../kit/Button.tsx';
import { useProgress } from '../../storage/progress.ts';
import { Frame } from './Frame.tsx';
import { Lesson } from './Lesson.tsx';
import { Moment } from './Moment.tsx';
import { captionOf, type Subject } from './subject.ts';

interface Props {
  subject: Subject;
  /** Perhaps reviewed only in part. */
  game: Reviewed;
  /** How many stages are behind. */
  at: number;
  guess: Guess | undefined;
  onNext(): void;
}

/** The move that a link asks for, if the coach has anything against it. */
function askedFor({ ply }: Subject, { steps, reviews, color }: Reviewed) {
  if (ply === undefined || steps[ply]?.piece.color !== color) return undefined;
  if (!reviews[ply]) return [];
  return reviews[ply].better && [ply];
}

function verdictOn(guess: Guess, game: Reviewed, points: number[]): Words[] {
  const judged = judgeGuess(guess, game.steps, game.reviews, points);
  return judged ? [say.about({ ...judged, move: numbered(judged.step) })] : [];
}

export function CoachsTurn({ subject, game, at, guess, onNext }: Props) {
  const { steps, reviews, color } = game;
  const progress = useProgress();
  const isDone = reviews.length === steps.length;
  const asked = askedFor(subject, game);
  const points = asked ?? turningPoints(steps, reviews, color, subject.most);
  const merit = useMemo(
    () => (isDone ? bestMoment(steps, reviews, color) : undefined),
    [isDone, steps, reviews, color],
  );
  const ply = points[at];
  const asides = guess && at === 0 ? verdictOn(guess, game, points) : [];
  // A card must not grow while it is read, so it waits for the guess's verdict.
  const isReady = !guess || guess.ply < reviews.length;

  if (ply !== undefined && isReady) {
    const of = isDone ? points.length : undefined;
    return (
      <Moment
        key={ply}
        {...{ game, ply, asides, onNext }}
        stage={
          asked ? say('stage') : say('stage-moment', { number: at + 1, of })
        }
        asksFirst={subject.most === 1 && !asked}
      />
    );
  }

  if (!isDone) {
    const position = steps.at(-1)?.after;
    const words = say('wait');
    return (
      position && (
        <Frame isWaiting stage={say('stage')} {...{ color, position, words }} />
      )
    );
  }

  if (at === 0) asides.push(say('no-slip'));
  if (merit && !asked && at === points.length) {
    const { step } = merit;
    const term = merit.kind === 'trick' ? merit.motif.kind : undefined;
    return (
      <Frame
        key="merit"
        {...{ color, asides, ...tellMerit(merit, mannerFor(progress, term)) }}
        stage={say('stage-done-well')}
        position={step.after}
        lastMove={step.move}
        caption={captionOf('you-played', step)}
        tone="good"
      >
        <Button look="primary" icon={ArrowRight} onClick={onNext}>
          {common('next')}
        </Button>
      </Frame>
    );
  }

  const [worst] = worstFirst(reviews, points);
  return <Lesson {...{ subject, game, asides }} ply={worst} />;
}
