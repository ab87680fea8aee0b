import { ClipboardList, Puzzle } from 'lucide-react';
import type { Subject } from '../../club/class/homework.ts';
import { outlineOf } from '../../course/outline.ts';
import { LessonPicture } from '../board/LessonPicture.tsx';

/** What a piece of homework is about, one em square. `tellSubject` names it. */
export function SubjectPicture({ kind, id }: Pick<Subject, 'kind' | 'id'>) {
  const lesson = outlineOf(kind === 'lesson' ? id : id.split('skill:')[1]);
  if (lesson) return <LessonPicture lesson={lesson} />;
  const isPuzzles = kind === 'puzzles' || id.startsWith('theme:');
  return isPuzzles ? <Puzzle /> : <ClipboardList />;
}
