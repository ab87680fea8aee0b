// The one thing that the home page proposes.

import { useCallback } from 'react';
import say from '#words/home';
import { suggest } from '../../../learner/suggestion.ts';
import { useNewGame } from '../../game/new-game.ts';
import { suggestedSetup } from '../../game/suggested-setup.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import {
  lessonPath,
  MISTAKES_PATH,
  NEXT_LESSON_PATH,
  pathOf,
  reviewOf,
} from '../../routes.ts';
import { changeSettings } from '../../storage/profile.ts';
import { useProgress } from '../../storage/progress.ts';
import { useSettings } from '../../storage/use-settings.ts';
import type { Outlook } from './outlook.ts';
import { standingOf } from './Unfinished.tsx';

function FirstQuestion() {
  return (
    <Card words={say('begin')}>
      <LinkButton href={NEXT_LESSON_PATH} look="primary">
        {say('teach-me')}
      </LinkButton>
      <Button onClick={() => changeSettings({ knowsMoves: true })}>
        {say('knows-moves')}
      </Button>
    </Card>
  );
}

function NewGame({ isUntested }: { isUntested: boolean }) {
  const start = useNewGame();
  return (
    <Card words={say('new-game', { isUntested })}>
      <Button look="primary" onClick={() => suggestedSetup().then(start)}>
        {say('start-new-game')}
      </Button>
      {isUntested && (
        <LinkButton href={NEXT_LESSON_PATH}>{say('take-tests')}</LinkButton>
      )}
    </Card>
  );
}

interface Offered {
  headline: string;
  text: string;
  action: string;
  href: string;
}

function Offer({ action, href, ...words }: Offered) {
  return (
    <Card words={words}>
      <LinkButton href={href} look="primary">
        {action}
      </LinkButton>
    </Card>
  );
}

/** The course is fetched only for someone who has begun it. */
function useNextLesson() {
  const [progress, { knowsMoves }] = [useProgress(), useSettings()];
  const find = useCallback(async () => {
    if (progress.length === 0) return { lesson: undefined };
    const [{ nextLesson }, { titleOf }] = await Promise.all([
      import('../../../learner/next-step.ts'),
      import('../../../course/outline.ts'),
    ]);
    const lesson = nextLesson(progress, knowsMoves);
    return { lesson: lesson && { id: lesson.id, title: titleOf(lesson) } };
  }, [progress, knowsMoves]);
  return useLoaded(find);
}

export function Suggestion({ outlook }: { outlook: Outlook }) {
  const [progress, { knowsMoves = false }] = [useProgress(), useSettings()];
  const next = useNextLesson();
  if (!next) return null;
  const { due, lastGame } = outlook;
  const [open] = outlook.open;
  const { lesson } = next;
  const suggested = suggest({
    ...{ progress, knowsMoves, due, lastGame },
    hasLessonsLeft: !!lesson,
    openGameAt: open?.record.seenAt,
  });
  if (suggested === 'begin') return <FirstQuestion />;

  const offers: Record<typeof suggested, Offered | undefined> = {
    'new-game': undefined,
    'open-game': open && {
      ...say('open-game', standingOf(open)),
      href: pathOf(open.record.id),
    },
    practice: { ...say('practice', { due }), href: MISTAKES_PATH },
    review: lastGame && { ...say('review'), href: reviewOf(lastGame.id) },
    lesson: lesson && {
      ...say('lesson', lesson),
      href: lessonPath(lesson.id),
    },
  };
  const offer = offers[suggested];
  if (offer) return <Offer {...offer} />;
  return <NewGame isUntested={progress.length === 0} />;
}
