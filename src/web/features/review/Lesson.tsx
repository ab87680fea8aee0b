// The last stage: one lesson to keep, beside the mistake that it comes from.
import { ChartLine } from 'lucide-react';
import { useState } from 'react';
import say from '#words/review';
import type { Words } from '../../../coach/finding.ts';
import type { Reviewed } from '../../../coach/moments.ts';
import { briefly } from '../../../words/sentences.ts';
import { Button } from '../../kit/Button.tsx';
import { LessonLink } from '../../kit/LessonLink.tsx';
import { useProgress } from '../../storage/progress.ts';
import { EveryMove } from './EveryMove.tsx';
import { Frame } from './Frame.tsx';
import { LessonForm } from './LessonForm.tsx';
import { captionOf, criticismAt, type Subject } from './subject.ts';

interface Props {
  subject: Subject;
  game: Reviewed;
  /** The mistake, if there was one. */
  ply: number | undefined;
  asides: readonly Words[];
}

export function Lesson({ subject, game, ply, asides }: Props) {
  const { id, stored } = subject;
  const { steps, color } = game;
  const progress = useProgress();
  const [showsAll, setShowsAll] = useState(false);
  // Kept here, so that it outlasts a look at every move.
  const [written, setWritten] = useState<string>();
  const step = steps.at(ply ?? -1);
  if (showsAll)
    return <EveryMove game={game} onBack={() => setShowsAll(false)} />;
  if (!step) return null;

  const criticism = criticismAt(game, ply ?? -1, progress);
  const isSameSide = (stored?.color ?? color) === color;
  const kept = isSameSide ? stored?.lesson : undefined;
  const offered = kept || criticism?.lesson || say('keep-looking');
  const lesson = written ?? offered;
  const words = say(kept ? 'kept-lesson' : 'one-lesson');
  return (
    <Frame
      {...{ color, asides }}
      stage={say('stage-lesson')}
      position={step.after}
      lastMove={step.move}
      caption={captionOf(criticism ? 'you-played' : 'after-move', step)}
      words={{ ...words, short: briefly(offered, words.short) }}
      answers={
        <LessonForm {...{ id, lesson }} onChange={setWritten}>
          <Button icon={ChartLine} onClick={() => setShowsAll(true)}>
            {say('see-every-move')}
          </Button>
        </LessonForm>
      }
      more={criticism && <LessonLink id={criticism.lessonId} />}
    />
  );
}
