// One turning point: the reason, its line played out, a second try, a better move.

import type { Square } from 'adoube/rules';
import { ArrowLeft, ArrowRight, Eye, Lightbulb, RotateCcw } from 'lucide-react';
import { useMemo, useState } from 'react';
import common from '#words/common';
import say from '#words/review';
import type { Played } from '../../../analysis/tactics/steps.ts';
import { advise, isSetback } from '../../../coach/criticism.ts';
import type { Words } from '../../../coach/finding.ts';
import type { Reviewed } from '../../../coach/moments.ts';
import { questionOn, questionOnBetter } from '../../../coach/question.ts';
import { isMiss } from '../../../coach/reason.ts';
import type { MoveReview } from '../../../coach/review.ts';
import { shortOf } from '../../../coach/short-words.ts';
import { tellPointed, tellPointing } from '../../../coach/tell/question.ts';
import { trickIn } from '../../../coach/trick.ts';
import { sentences } from '../../../words/sentences.ts';
import { Button } from '../../kit/Button.tsx';
import { LessonLink } from '../../kit/LessonLink.tsx';
import { useProgress } from '../../storage/progress.ts';
import { Frame } from './Frame.tsx';
import { Playback } from './Playback.tsx';
import { reelOf, sceneAfter, sceneBefore } from './scenes.ts';
import { criticismAt, type ToldCriticism, told } from './subject.ts';
import { TryAgain } from './TryAgain.tsx';

interface Props {
  game: Reviewed;
  ply: number;
  stage: string;
  /** A newcomer is asked one question first. */
  asksFirst?: boolean;
  asides?: readonly Words[];
  onNext(): void;
}

function questionFor(step: Played, { reason, better }: MoveReview) {
  if (reason) return questionOn(step, reason);
  return better && questionOnBetter(better);
}

function headlineOf({ words, motif, manner }: ToldCriticism): string {
  const trick = manner.namesTerms && motif && trickIn(motif);
  return trick
    ? say('with-motif', { ...words, motif: trick.kind })
    : words.headline;
}

export function Moment(props: Props) {
  const { game, ply, stage, asksFirst, asides = [], onNext } = props;
  const { steps, reviews, color } = game;
  const progress = useProgress();
  const [step, last, review] = [steps[ply], steps[ply - 1], reviews[ply]];
  const criticism = useMemo(
    () => criticismAt(game, ply, progress),
    [game, ply, progress],
  );
  const question = useMemo(
    () => (asksFirst && step && review ? questionFor(step, review) : undefined),
    [asksFirst, step, review],
  );
  const [pointed, setPointed] = useState<Square | 'nothing'>();
  const [view, setView] = useState<'reason' | 'try' | 'better'>('reason');
  if (!step || !review || !criticism) return null;
  const setting = { step, last, color, progress };

  if (view === 'try')
    return (
      <TryAgain
        {...{ step, review, stage, onNext }}
        lastMove={last?.move}
        onBack={() => setView('reason')}
      />
    );

  if (question && !pointed) {
    const isAfter = review.reason && !isMiss(review.reason);
    return (
      <Frame
        {...{ stage, color, ...(isAfter ? sceneAfter : sceneBefore)(setting) }}
        words={tellPointing(question)}
        onPoint={setPointed}
      >
        <Button icon={Eye} onClick={() => setPointed('nothing')}>
          {common('show-me')}
        </Button>
      </Frame>
    );
  }

  const more = <LessonLink id={criticism.lessonId} />;
  const next = (
    <Button look="primary" icon={ArrowRight} onClick={onNext}>
      {common('next')}
    </Button>
  );
  const advised = view === 'better' && advise(step, review);
  const advice = advised && told(advised, color, progress);
  if (advice)
    return (
      <Playback
        key="better"
        {...{ stage, color, more }}
        reel={reelOf(setting, advice)}
        tone="good"
        words={advice.words}
      >
        <Button icon={ArrowLeft} onClick={() => setView('reason')}>
          {say('back')}
        </Button>
        {next}
      </Playback>
    );

  const found = question?.answers.find((it) => it === pointed);
  const headline = sentences(
    question && found && tellPointed(question, found),
    headlineOf(criticism),
  );
  return (
    <Playback
      {...{ stage, color, asides, more }}
      reel={reelOf(
        setting,
        criticism,
        !!review.reason && !isSetback(criticism),
      )}
      tone="caution"
      words={{ ...criticism.words, headline, short: shortOf(criticism.words) }}
    >
      <Button icon={RotateCcw} onClick={() => setView('try')}>
        {common('try-again')}
      </Button>
      {review.better && !criticism.startsBefore && (
        <Button icon={Lightbulb} onClick={() => setView('better')}>
          {say('better-move')}
        </Button>
      )}
      {next}
    </Playback>
  );
}
