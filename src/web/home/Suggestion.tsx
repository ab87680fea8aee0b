// The one thing that the home page proposes.

import { useCallback } from 'react';
import type { Progress } from '../../course/progress.ts';
import { lessonPath, NEXT_LESSON_PATH } from '../learn/paths.ts';
import { pathOf, useNewGame } from '../play/new-game.ts';
import { suggestedSetup } from '../play/suggested-setup.ts';
import { changeSettings } from '../storage/profile.ts';
import type { StoredGame } from '../storage/read-record.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { labelOf } from './Unfinished.tsx';

const FIRST_QUESTION = {
  headline: 'Do you know how the pieces move?',
  text: 'If not, you can learn here in about an hour, one move at a time.',
};

function FirstQuestion() {
  return (
    <Card words={FIRST_QUESTION}>
      <LinkButton href={NEXT_LESSON_PATH} look="primary">
        No, teach me
      </LinkButton>
      <Button onClick={() => changeSettings({ knowsMoves: true })}>
        Yes, I do
      </Button>
    </Card>
  );
}

function NewGame({ isUntested }: { isUntested: boolean }) {
  const start = useNewGame();
  const text = isUntested
    ? 'Play a game, or take the short tests first to check that you know every rule.'
    : 'The best way to get better now is to play.';
  return (
    <Card words={{ headline: 'Ready for a game?', text }}>
      <Button look="primary" onClick={() => suggestedSetup().then(start)}>
        Start a new game
      </Button>
      {isUntested && (
        <LinkButton href={NEXT_LESSON_PATH}>Take the tests</LinkButton>
      )}
    </Card>
  );
}

function OpenGame({ stored }: { stored: StoredGame }) {
  return (
    <Card
      words={{ headline: 'Your game is waiting', text: `${labelOf(stored)}.` }}
    >
      <LinkButton href={pathOf(stored.record.id)} look="primary">
        Carry on playing
      </LinkButton>
    </Card>
  );
}

interface Props {
  progress: Progress;
  knowsMoves: boolean | undefined;
  /** The unfinished game that was seen last. */
  stored: StoredGame | undefined;
}

/** The course is fetched only for someone who has begun it. */
function NextLesson({ progress, knowsMoves, stored }: Props) {
  const find = useCallback(async () => {
    const { nextLesson } = await import('../../course/next-step.ts');
    return { lesson: nextLesson(progress, knowsMoves) };
  }, [progress, knowsMoves]);
  const next = useLoaded(find);
  if (!next) return null;
  if (!next.lesson) {
    return stored ? (
      <OpenGame stored={stored} />
    ) : (
      <NewGame isUntested={false} />
    );
  }
  return (
    <Card
      words={{
        headline: 'Welcome back',
        text: `Next up: ${next.lesson.title}.`,
      }}
    >
      <LinkButton href={lessonPath(next.lesson.id)} look="primary">
        Carry on learning
      </LinkButton>
    </Card>
  );
}

export function Suggestion(props: Props) {
  const { progress, knowsMoves, stored } = props;
  const learntAt = progress.at(-1)?.at ?? 0;
  if (stored && stored.record.seenAt > learntAt)
    return <OpenGame stored={stored} />;
  if (progress.length > 0) return <NextLesson {...props} />;
  return knowsMoves ? <NewGame isUntested /> : <FirstQuestion />;
}
