// The first release kept a class's work as a list in its row.
import type { Assignment } from '../../club/views.ts';
import type { Db, HomeworkRow } from './tables.ts';

export const distinct = (assignments: readonly Assignment[]): Assignment[] => [
  ...new Map(
    assignments.map(({ kind, id }) => [`${kind}/${id}`, { kind, id }]),
  ).values(),
];

/** It is for the whole class, has no date, and earlier work counts. */
export const rowOfAssignment = (
  { kind, id }: Assignment,
  own: Pick<HomeworkRow, 'id' | 'classId' | 'setAt'>,
): HomeworkRow => ({
  ...own,
  kind,
  materialId: id,
  pupilIds: null,
  due: null,
  countsFrom: 0,
  title: '',
  edition: '',
  exercises: '[]',
  bytes: 0,
  body: null,
});

export async function turnAssignmentsIntoHomework(db: Db): Promise<void> {
  const classes = await db
    .selectFrom('classes')
    .select(['id', 'assignments'])
    .where('assignments', '!=', '[]')
    .execute();
  for (const { id: classId, assignments } of classes) {
    const all = distinct(JSON.parse(assignments));
    const from = Date.now() - all.length;
    const rows = all.map((it, i) =>
      rowOfAssignment(it, { id: `${classId}-${i}`, classId, setAt: from + i }),
    );
    await db.insertInto('homework').values(rows).execute();
  }
  await db.updateTable('classes').set({ assignments: '[]' }).execute();
}
