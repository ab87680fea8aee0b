import say from '#words/learn';
import type { Lesson, Stage } from '../../../course/course.ts';
import { stageTestedBy, stageWords, titleOf } from '../../../course/course.ts';
import { lessonAfter } from '../../../learner/next-step.ts';
import {
  doneSteps,
  type Progress,
  passMark,
  testScore,
} from '../../../learner/progress.ts';
import { LessonPicture } from '../../board/LessonPicture.tsx';
import { Badge } from '../../kit/art/Badge.tsx';
import { Button, ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import {
  lessonPath,
  lessonSheetPath,
  MAP_PATH,
  NEW_GAME_PATH,
  TOURNAMENT_GAME_PATH,
} from '../../routes.ts';
import { useProgress } from '../../storage/progress.ts';
import styles from './LessonEnd.module.css';

function testReport(progress: Progress, stage: Stage) {
  const { test } = stage;
  const { badge } = stageWords(stage);
  const [score, needed] = [testScore(progress, test), passMark(test)];
  const facts = { badge, score, needed, count: test.steps.length };
  const isGood = score >= needed;
  return { isGood, ...say(isGood ? 'test-passed' : 'test-failed', facts) };
}

function lessonReport(progress: Progress, lesson: Lesson) {
  const left = lesson.steps.length - doneSteps(progress, lesson).length;
  const words = left === 0 ? say('lesson-done') : say('steps-left', { left });
  return { isGood: true, ...words };
}

export function LessonEnd(props: { lesson: Lesson; onAgain(): void }) {
  const { lesson, onAgain } = props;
  const progress = useProgress();
  const stage = stageTestedBy(lesson);
  const { isGood, ...words } = stage
    ? testReport(progress, stage)
    : lessonReport(progress, lesson);
  const next = lessonAfter(progress, lesson);
  return (
    <Sheet title={titleOf(lesson)}>
      <div className={styles.picture}>
        {stage ? (
          <Badge stage={stage.id} isEarned={isGood} />
        ) : (
          <LessonPicture lesson={lesson} />
        )}
      </div>
      <Card words={words} tone={isGood ? 'good' : undefined} question="end">
        <LinkButton
          href={next ? lessonPath(next.id) : NEW_GAME_PATH}
          look={isGood ? 'primary' : undefined}
        >
          {next
            ? say('next-lesson', { title: titleOf(next) })
            : say('play-a-game')}
        </LinkButton>
        {stage?.id === 'tournament' && (
          <LinkButton href={TOURNAMENT_GAME_PATH}>
            {say('practice-game')}
          </LinkButton>
        )}
      </Card>
      <ButtonRow>
        <Button look={isGood ? undefined : 'primary'} onClick={onAgain}>
          {say('do-it-again')}
        </Button>
        <LinkButton href={MAP_PATH}>{say('all-lessons')}</LinkButton>
        <LinkButton href={lessonSheetPath(lesson.id)}>
          {say('worksheet')}
        </LinkButton>
      </ButtonRow>
    </Sheet>
  );
}
