import type { Classroom } from '../../../../club/views.ts';
import { CLUB_PATH, classPath } from '../../../routes.ts';

export const TABS = [
  'pupils',
  'assignments',
  'grid',
  'progress',
  'round',
  'boards',
  'standings',
  'manage',
] as const;

export type Tab = (typeof TABS)[number];

type Printed = 'cards' | 'pairings' | 'reports' | 'certificates';

export const sectionPath = (id: string, section: Tab | Printed) =>
  `${classPath(id)}/${section}`;

export const gridPath = (classId: string, homeworkId: string) =>
  `${sectionPath(classId, 'grid')}?work=${homeworkId}`;
/** An invitation to teach a class. */
export const colleaguePath = (code: string) => `${CLUB_PATH}/teach#${code}`;

export interface SectionProps {
  classroom: Classroom;
  refresh(): Promise<void>;
}
