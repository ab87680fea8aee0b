// For whoever wants them: a graph of winning chances, and every move's label.

import { ArrowLeft, Eye } from 'lucide-react';
import { useState } from 'react';
import common from '#words/common';
import say from '#words/review';
import { numbered } from '../../../analysis/tactics/steps.ts';
import type { Reviewed } from '../../../coach/moments.ts';
import { Button } from '../../kit/Button.tsx';
import { useProgress } from '../../storage/progress.ts';
import { useLetters } from '../../storage/use-letters.ts';
import { Moment } from './Moment.tsx';
import styles from './Review.module.css';
import { criticismAt } from './subject.ts';
import { Walk } from './Walk.tsx';

function Graph({ reviews, ply }: Pick<Reviewed, 'reviews'> & { ply: number }) {
  const points = reviews.map(({ chances }, i) => `${i + 1},${100 - chances}`);
  const { length } = reviews;
  return (
    <svg
      className={styles.graph}
      viewBox={`0 0 ${length} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={say('graph')}
    >
      <polygon points={`0,100 0,50 ${points.join(' ')} ${length},100`} />
      <path d={`M0 50H${length}M${ply} 0V100`} />
    </svg>
  );
}

export function EveryMove({
  game,
  onBack,
}: {
  game: Reviewed;
  onBack(): void;
}) {
  const { steps, reviews, color } = game;
  const { spell } = useLetters();
  const [ply, setPly] = useState(1);
  const [step, review] = [steps[ply - 1], reviews[ply - 1]];
  const criticism = criticismAt(game, ply - 1, useProgress());
  const [isOpen, setOpen] = useState(false);
  const stage = say('stage-every-move');
  if (isOpen)
    return (
      <Moment
        {...{ game, stage }}
        ply={ply - 1}
        onNext={() => setOpen(false)}
      />
    );
  const words =
    step && review
      ? {
          headline: say('labelled-move', { ...review, move: numbered(step) }),
          text: criticism?.words.text ?? say('nothing-wrong'),
        }
      : say('choose-move');
  const list = (
    <div className={styles.every}>
      <p>{say('graph-caption', { now: review?.chances })}</p>
      <ol className={styles.labels} aria-label={say('every-move')}>
        {steps.map((it, i) => (
          <li key={numbered(it)}>
            <button
              type="button"
              aria-current={i === ply - 1 || undefined}
              onClick={() => setPly(i + 1)}
            >
              {spell(numbered(it))}{' '}
              <small data-label={reviews[i]?.label}>
                {reviews[i] && say('label', reviews[i])}
              </small>
            </button>
          </li>
        ))}
      </ol>
      <p>{say('labels-key')}</p>
    </div>
  );
  return (
    <Walk
      {...{ steps, color, ply, words, stage }}
      isBefore={criticism?.startsBefore}
      sketch={criticism?.sketch}
      tone={criticism && 'caution'}
      onGoTo={setPly}
      answers={<Graph {...{ reviews, ply }} />}
      more={list}
    >
      {criticism && step?.piece.color === color && (
        <Button icon={Eye} onClick={() => setOpen(true)}>
          {common('show-me')}
        </Button>
      )}
      <Button icon={ArrowLeft} onClick={onBack}>
        {say('back-to-review')}
      </Button>
    </Walk>
  );
}
