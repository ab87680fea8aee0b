// What the course has for the home page.
import say from '#words/home-course';
import ideas from '#words/lesson-ideas';
import {
  type Outline,
  outlineOf,
  STAGES,
  stageWords,
  titleOf,
} from '../../../course/outline.ts';
import {
  SMALL_GAMES,
  type SmallGame,
  smallGameWords,
} from '../../../course/small-games.ts';
import { lessonsToLookAt } from '../../../learner/look-again.ts';
import { type Next, whatNext } from '../../../learner/next-step.ts';
import {
  isDone,
  isThrough,
  type Progress,
  starsOf,
} from '../../../learner/progress.ts';
import { starsIn } from '../../../learner/rewards.ts';
import { gameStars } from '../../../learner/small-games.ts';
import { GamePicture } from '../../board/GamePicture.tsx';
import { LessonPicture } from '../../board/LessonPicture.tsx';
import { Badge } from '../../kit/art/Badge.tsx';
import { lessonPath, smallGamePath } from '../../routes.ts';
import type { Offer } from './offer.ts';

const MOST_TO_LOOK_AT = 3;
const LESSONS_SHOWN = 6;

const placeOf = (lesson: Outline) => ({
  href: lessonPath(lesson.id),
  title: titleOf(lesson),
  picture: <LessonPicture lesson={lesson} />,
});

const placeOfGame = (game: SmallGame) => ({
  href: smallGamePath(game.id),
  title: smallGameWords(game).title,
  picture: <GamePicture game={game} />,
});

function offerOf({ kind, lesson, stage, game }: Next): Offer {
  const place = placeOf(lesson);
  if (game) {
    return {
      ...placeOfGame(game),
      ...say('game'),
      text: smallGameWords(game).rules,
      other: { href: place.href, label: say('instead') },
    };
  }
  const words = stageWords(stage);
  if (kind === 'again') return { ...place, ...say('again', words) };
  if (kind === 'test') {
    const picture = <Badge stage={stage.id} isEarned />;
    return { ...place, picture, ...say('test', words) };
  }
  const [number, count] = [
    stage.lessons.findIndex(({ id }) => id === lesson.id) + 1,
    stage.lessons.length,
  ];
  const text = ideas.has(lesson.id) ? ideas(lesson.id) : words.summary;
  return { ...place, text, ...say('lesson', { ...words, number, count }) };
}

/** The latest lessons with stars; at first, also those that are to come. */
function starsSoFar(progress: Progress) {
  const all = STAGES.flatMap(({ lessons }) => lessons).map((lesson) => ({
    lesson,
    stars: starsOf(progress, lesson),
  }));
  const won = all.filter(({ stars }) => stars > 0).slice(-LESSONS_SHOWN);
  const coming = all.slice(all.findLastIndex(({ stars }) => stars > 0) + 1);
  return {
    total: STAGES.reduce((sum, stage) => sum + starsIn(progress, stage), 0),
    lessons: [...won, ...coming]
      .slice(0, LESSONS_SHOWN)
      .map(({ lesson, stars }) => ({ ...placeOf(lesson), stars })),
  };
}

/** The furthest little game that has been reached, and has a star left to win. */
function gameToPlay(progress: Progress, offered: SmallGame | undefined) {
  const game = SMALL_GAMES.findLast((it) => {
    const lesson = outlineOf(it.after);
    const isReached = lesson && isThrough(progress, lesson);
    return isReached && it !== offered && gameStars(progress, it) < 3;
  });
  return game && { ...placeOfGame(game), note: say('game').kicker };
}

export function courseNews(progress: Progress, knowsMoves: boolean) {
  const next = whatNext(progress, knowsMoves);
  return {
    offer: next && offerOf(next),
    toLookAt: lessonsToLookAt(progress)
      .filter((it) => it.id !== next?.lesson.id)
      .slice(0, MOST_TO_LOOK_AT)
      .map((it) => ({ ...placeOf(it), note: say('look-again') })),
    badges: STAGES.filter(({ test }) => isDone(progress, test.id)).map(
      ({ id }) => <Badge key={id} stage={id} isEarned />,
    ),
    // These two are worked out only if they are shown.
    game: () => gameToPlay(progress, next?.game),
    stars: () => starsSoFar(progress),
  };
}
