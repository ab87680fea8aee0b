import { type Color, opposite } from 'adoube/rules';
import { ArrowUpDown, RotateCcw, X } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import common from '#words/common';
import say from '#words/review';
import { positionsOf } from '../../../analysis/tactics/steps.ts';
import { PieceBadge } from '../../board/PieceIcon.tsx';
import { Opening } from '../../game/Opening.tsx';
import { useReview, type Work } from '../../game/use-review.ts';
import { Button } from '../../kit/Button.tsx';
import { keepReview, keepSide } from '../../storage/keep-review.ts';
import { CoachsTurn } from './CoachsTurn.tsx';
import { Frame, Underneath } from './Frame.tsx';
import styles from './Review.module.css';
import type { Subject } from './subject.ts';
import { usePlace } from './use-place.ts';
import { YouFirst } from './YouFirst.tsx';

function Progress({ isDone, share, state, cancel, restart }: Work) {
  if (isDone) return null;
  const isWorking = state === 'working';
  return (
    <div className={styles.stack}>
      <p role="status">{say('work', { state })}</p>
      {isWorking && <progress aria-label={say('progress')} value={share} />}
      <Button
        icon={isWorking ? X : RotateCcw}
        onClick={isWorking ? cancel : restart}
      >
        {common(isWorking ? 'cancel' : 'start-again')}
      </Button>
    </div>
  );
}

interface Props extends Pick<Work, 'reviews'> {
  subject: Subject;
  color: Color;
}

function Stage({ subject, color, reviews }: Props) {
  const { steps, most, ply } = subject;
  const game = useMemo(
    () => ({ steps, reviews, color }),
    [steps, reviews, color],
  );
  const [place, goTo] = usePlace(color);
  if (!place && most > 1 && ply === undefined)
    return (
      <YouFirst
        {...{ steps, color }}
        onDone={(guess) => goTo({ color, at: 0, guess })}
      />
    );
  const { at = 0, guess } = place ?? {};
  return (
    <CoachsTurn
      {...{ subject, game, at, guess }}
      onNext={() => goTo({ color, at: at + 1, guess })}
    />
  );
}

export function ReviewScreen({ subject }: { subject: Subject }) {
  const { id, steps, players, most } = subject;
  const work = useReview(subject);
  const { reviews, isDone } = work;
  const [color, setColor] = useState(subject.color);
  useEffect(() => {
    // Unsaved, it is merely worked out again next time.
    if (isDone) keepReview(id, { steps, reviews, color }, most).catch(() => {});
  }, [id, steps, reviews, color, most, isDone]);

  function choose(side: Color): void {
    setColor(side);
    keepSide(id, side).catch(() => {});
  }

  const positions = useMemo(() => positionsOf(steps), [steps]);
  const position = positions.at(-1);
  const underneath = (
    <>
      <Progress {...work} />
      <Opening line={positions} />
      {color && players && (
        <p className={styles.side}>
          {say('your-side', { color })}
          <Button icon={ArrowUpDown} onClick={() => choose(opposite(color))}>
            {say('other-side', { color: opposite(color) })}
          </Button>
        </p>
      )}
    </>
  );
  return (
    <Underneath value={underneath}>
      {color && <Stage key={color} {...{ subject, color, reviews }} />}
      {!color && position && (
        <Frame
          stage={say('stage')}
          color="white"
          position={position}
          words={say('whose', {
            white: players?.white || undefined,
            black: players?.black || undefined,
          })}
        >
          {(['white', 'black'] as const).map((side) => (
            <Button key={side} look="answer" onClick={() => choose(side)}>
              <PieceBadge {...{ color: side, role: 'king' }} />
              {common('side-name', { color: side })}
            </Button>
          ))}
        </Frame>
      )}
    </Underneath>
  );
}
