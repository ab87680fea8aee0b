import { useMemo } from 'react';
import { Redirect } from 'wouter';
import say from '#words/print';
import { lessonOf } from '../../../course/course.ts';
import { titleOf } from '../../../course/outline.ts';
import { worksheetOf } from '../../../course/worksheets/worksheet.ts';
import { Desk } from '../../kit/Desk.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { lessonPath, SCORESHEET_PATH } from '../../routes.ts';
import { Worksheet } from './Worksheet.tsx';

export default function LessonSheet({ params }: { params: { id?: string } }) {
  const lesson = lessonOf(params.id);
  const problems = useMemo(() => (lesson ? worksheetOf(lesson) : []), [lesson]);
  if (!lesson) return <NotFound />;
  // A lesson with no steps is a whole game, and its worksheet a scoresheet.
  if (problems.length === 0) return <Redirect to={SCORESHEET_PATH} replace />;
  return (
    <Desk
      title={say('worksheet', { title: titleOf(lesson) })}
      about={say('answers-last')}
      back={{ href: lessonPath(lesson.id), label: say('back-to-lesson') }}
    >
      <Worksheet title={titleOf(lesson)} problems={problems} />
    </Desk>
  );
}
