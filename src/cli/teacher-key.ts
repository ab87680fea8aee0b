import say from '#words/cli-club';
import { grouped } from '../club/codes.ts';
import { replaceCode } from '../server/club/members.ts';
import { replaceTeacherKey } from '../server/club/teacher-key.ts';
import type { Work } from '../server/store/store.ts';
import { isSameName } from '../text/names.ts';
import { withClub } from './club-place.ts';
import { paint, print, printable } from './output.ts';

const newKey: Work<string[]> = async (db) => [
  say('new-key', { key: paint.bold(grouped(await replaceTeacherKey(db))) }),
  say('old-key'),
];

const newCodeFor =
  (wanted: string): Work<string[]> =>
  async (db, tell) => {
    const all = await db
      .selectFrom('classes')
      .innerJoin('members', 'members.id', 'teacherId')
      .select([
        'classes.id',
        'classes.name',
        'teacherId',
        'members.name as teacher',
      ])
      .execute();
    const [found, rival] = all.filter(
      ({ id, name }) => id === wanted || isSameName(name, wanted),
    );
    if (!found || rival) {
      const known = all.map((it) => say('class', { ...it }));
      const cause = rival ? say('several-classes') : say('no-class');
      throw new Error([cause, ...known].join('\n'));
    }
    const code = grouped(await replaceCode(db, tell, found.teacherId));
    return [
      say('new-code', {
        teacher: printable(found.teacher),
        code: paint.bold(code),
      }),
    ];
  };

export async function teacherKey(options: { class?: string }): Promise<void> {
  const work = options.class === undefined ? newKey : newCodeFor(options.class);
  const lines = await withClub((store) => store.write(work));
  lines.forEach(print);
}
