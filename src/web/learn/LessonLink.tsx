import { lessonOf } from '../../course/stages.ts';
import { LinkButton } from '../ui/Button.tsx';
import { lessonPath } from './paths.ts';

export function LessonLink({ id }: { id: string }) {
  const lesson = lessonOf(id);
  return (
    lesson && (
      <LinkButton href={lessonPath(id)}>Lesson: {lesson.title}</LinkButton>
    )
  );
}
