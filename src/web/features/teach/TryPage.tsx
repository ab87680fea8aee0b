// A set as its pupils will meet it, with nothing recorded.
import { useCallback, useState } from 'react';
import { useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/teach';
import { wordsUnder } from '../../../exercise/own-words.ts';
import { taskOf } from '../../../exercise/task-of.ts';
import { type Question, questionOf } from '../../../teach/questions.ts';
import { hasAnswer } from '../../../teach/set.ts';
import { titleOfSet } from '../../../teach/tell.ts';
import { ExerciseScreen } from '../../exercise/ExerciseScreen.tsx';
import { CountedPips, Heading } from '../../exercise/LessonBars.tsx';
import { useRun } from '../../exercise/use-run.ts';
import { Button } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { itemPath, ownSetPath } from '../../routes.ts';
import type { StoredSet } from '../../storage/sets.ts';
import { NotInSet } from './NotInSet.tsx';
import { tryPath } from './paths.ts';

interface TrialProps {
  question: Question;
  title: string;
  back: string;
  place: { index: number; count: number } | undefined;
  onNext(): void;
}

function Trial({ question, title, back, place, onNext }: TrialProps) {
  const { name, exercise, terms } = question;
  const task = () => taskOf(exercise);
  const runner = useRun({ exercise: name, task, terms, isTrial: true });
  return (
    <ExerciseScreen
      {...{ runner, onNext }}
      own={wordsUnder(exercise.words)}
      above={
        <Heading title={title} back={{ href: back, label: say('stop-trying') }}>
          {place && <CountedPips {...place} />}
        </Heading>
      }
    >
      <Note>{say('nothing-recorded')}</Note>
    </ExerciseScreen>
  );
}

/** Beyond so many, a pip is too thin to see. */
const MOST_PIPS = 30;

export default function TryPage(props: {
  set: StoredSet;
  itemId: string;
  /** It came from the editor, and goes back there. */
  isAlone?: boolean;
}) {
  const { set, itemId, isAlone } = props;
  const [, navigate] = useLocation();
  const [asked] = useState(() => set.items.filter(hasAnswer));
  const index = asked.findIndex(({ id }) => id === itemId);
  const item = asked[index];
  const loaded = useLoaded(
    useCallback(
      async () => ({ question: item && (await questionOf(item)) }),
      [item],
    ),
  );
  const back = isAlone ? itemPath(set.id, itemId) : ownSetPath(set.id);
  const next = item && !isAlone && asked[index + 1];
  const onNext = () =>
    navigate(next ? tryPath(set.id, next.id) : back, { replace: true });

  if (!loaded) return null;
  if (!loaded.question)
    return (
      <NotInSet setId={set.id} {...say('nothing-to-try')}>
        {next && <Button onClick={onNext}>{common('next')}</Button>}
      </NotInSet>
    );
  const count = asked.length;
  return (
    <Trial
      {...{ back, onNext }}
      question={loaded.question}
      title={titleOfSet(set)}
      place={isAlone || count > MOST_PIPS ? undefined : { index, count }}
    />
  );
}
