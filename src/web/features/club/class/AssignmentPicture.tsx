import { Puzzle } from 'lucide-react';
import type { Assignment } from '../../../../club/views.ts';
import { lessonOf } from '../../../../course/course.ts';
import { LessonPicture } from '../../../board/LessonPicture.tsx';

export function AssignmentPicture({ kind, id }: Assignment) {
  const lesson = kind === 'lesson' && lessonOf(id);
  return lesson ? <LessonPicture lesson={lesson} /> : <Puzzle />;
}
