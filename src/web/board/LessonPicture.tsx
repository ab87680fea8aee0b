import type { Lesson } from '../../course/course.ts';
import { PieceIcon } from './PieceIcon.tsx';

/** What a lesson is about, one em square. The words beside it name it. */
export function LessonPicture({ lesson }: { lesson: Lesson }) {
  return <PieceIcon color="white" role={lesson.mark} />;
}
