// A class's reports, read from the digests.
import { ownClass } from '../classes.ts';
import { behind, isDigested } from '../digests/digests.ts';
import { reportsOn } from '../digests/reports.ts';
import type { Handlers } from './handler.ts';

export const reports: Handlers<'classReports'> = {
  async classReports({ classId }, { store, me }) {
    const { db } = store;
    await ownClass(db, me.id, classId);
    await isDigested(store, classId);
    const late = await behind(db).where('classId', '=', classId).execute();
    const all = await reportsOn(db, classId);
    const whole = all.flatMap(({ id, report }) =>
      report && !late.some((it) => it.id === id) ? [[id, report] as const] : [],
    );
    const waiting = all.length - whole.length;
    return { reports: Object.fromEntries(whole), waiting };
  },
};
