import { ClipboardList, Puzzle } from 'lucide-react';
import type { Subject } from '../../club/homework/homework.ts';
import { outlineOf, stageTestedBy } from '../../course/outline.ts';
import { LessonPicture } from '../board/LessonPicture.tsx';
import { Badge } from '../kit/art/Badge.tsx';

/** What a piece of homework is about, one em square. `tellSubject` names it. */
export function SubjectPicture({ kind, id }: Pick<Subject, 'kind' | 'id'>) {
  const lesson = outlineOf(kind === 'lesson' ? id : id.split('skill:')[1]);
  const stage = lesson && stageTestedBy(lesson);
  if (stage) return <Badge stage={stage.id} isEarned />;
  if (lesson) return <LessonPicture lesson={lesson} />;
  const isPuzzles = kind === 'puzzles' || id.startsWith('theme:');
  return isPuzzles ? <Puzzle /> : <ClipboardList />;
}
