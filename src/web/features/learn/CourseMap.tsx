import say from '#words/learn';
import type { Lesson, Stage } from '../../../course/course.ts';
import { STAGES, stageWords, titleOf } from '../../../course/course.ts';
import { SMALL_GAMES, smallGameWords } from '../../../course/small-games.ts';
import { nextLesson } from '../../../learner/next-step.ts';
import { doneSteps, isDone, type Progress } from '../../../learner/progress.ts';
import { LessonPicture } from '../../board/LessonPicture.tsx';
import { PieceBadge } from '../../board/PieceIcon.tsx';
import { Badge } from '../../kit/art/Badge.tsx';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Tile, TileGroup } from '../../kit/Tiles.tsx';
import { lessonPath, RULES_PATH, smallGamePath } from '../../routes.ts';
import { useProgress } from '../../storage/progress.ts';
import { useSettings } from '../../storage/use-settings.ts';
import styles from './CourseMap.module.css';
import { OnPaper } from './OnPaper.tsx';

function standingIn(progress: Progress, lesson: Lesson) {
  const [done, all] = [doneSteps(progress, lesson).length, lesson.steps.length];
  if (all > 0 ? done === all : isDone(progress, lesson.id)) {
    return { isDone: true, note: say('done') };
  }
  if (all === 0) return { note: say('with-tips') };
  return { note: say('steps', { done, all }) };
}

function StageRow(props: { stage: Stage; progress: Progress; next?: Lesson }) {
  const { stage, progress, next } = props;
  const { test } = stage;
  const { title, summary, badge } = stageWords(stage);
  const isEarned = isDone(progress, test.id);
  return (
    <li className={styles.stage} data-done={isEarned || undefined}>
      <TileGroup title={title} summary={summary}>
        {stage.lessons.map((lesson) => (
          <Tile
            key={lesson.id}
            href={lessonPath(lesson.id)}
            title={titleOf(lesson)}
            picture={<LessonPicture lesson={lesson} />}
            isNext={lesson === next}
            {...standingIn(progress, lesson)}
          />
        ))}
        <Tile
          href={lessonPath(test.id)}
          title={isEarned ? badge : say('take-test')}
          note={isEarned ? say('badge-won') : say('for-badge', { badge })}
          picture={<Badge stage={stage.id} isEarned={isEarned} />}
          isDone={isEarned}
          isNext={test === next}
        />
      </TileGroup>
    </li>
  );
}

function SmallGames() {
  return (
    <TileGroup {...say('little-games')}>
      {SMALL_GAMES.map(({ id, mark }) => (
        <Tile
          key={id}
          href={smallGamePath(id)}
          title={smallGameWords({ id }).title}
          picture={<PieceBadge color="black" role={mark} />}
        />
      ))}
    </TileGroup>
  );
}

export function CourseMap() {
  const progress = useProgress();
  const next = nextLesson(progress, useSettings().knowsMoves);
  return (
    <Sheet title={say('learn-to-play')} isWide>
      <p>{say('map-advice')}</p>
      <ButtonRow>
        <LinkButton href={next ? lessonPath(next.id) : '/play'} look="primary">
          {next
            ? say(progress.length > 0 ? 'next-lesson' : 'first-lesson', {
                title: titleOf(next),
              })
            : say('play-a-game')}
        </LinkButton>
        <LinkButton href={RULES_PATH}>{say('look-up')}</LinkButton>
      </ButtonRow>
      <StorageWarning />
      <ol className={styles.map}>
        {STAGES.map((stage) => (
          <StageRow key={stage.id} {...{ stage, progress, next }} />
        ))}
      </ol>
      <SmallGames />
      <OnPaper />
    </Sheet>
  );
}
