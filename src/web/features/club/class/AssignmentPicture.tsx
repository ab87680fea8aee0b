import { Puzzle } from 'lucide-react';
import type { Assignment } from '../../../../club/views.ts';
import { outlineOf } from '../../../../course/outline.ts';
import { LessonPicture } from '../../../board/LessonPicture.tsx';

export function AssignmentPicture({ kind, id }: Assignment) {
  const lesson = kind === 'lesson' && outlineOf(id);
  return lesson ? <LessonPicture lesson={lesson} /> : <Puzzle />;
}
