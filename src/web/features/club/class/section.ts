import type { Classroom } from '../../../../club/views.ts';
import { CLUB_PATH, classPath } from '../../../routes.ts';

export const TABS = [
  'pupils',
  'assignments',
  'grid',
  'progress',
  'round',
  'tournaments',
  'boards',
  'manage',
] as const;

export type Tab = (typeof TABS)[number];

type Printed = 'cards' | 'pairings' | 'reports' | 'certificates';

export const sectionPath = (id: string, section: Tab | 'standings' | Printed) =>
  `${classPath(id)}/${section}`;

export const tournamentPath = (classId: string, id: string) =>
  `${sectionPath(classId, 'tournaments')}/${id}`;

export const gridPath = (classId: string, homeworkId: string) =>
  `${sectionPath(classId, 'grid')}?work=${homeworkId}`;
/** An invitation to teach a class. */
export const colleaguePath = (code: string) => `${CLUB_PATH}/teach#${code}`;

export interface SectionProps {
  classroom: Classroom;
  /** As the address has it. */
  section?: string | undefined;
  refresh(): Promise<void>;
  /** The classroom has only the term's latest rounds, until more are asked for. */
  showEarlier?(): void;
}
