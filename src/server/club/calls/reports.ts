// A class's reports, read from the digests.
import { ownClass } from '../classes.ts';
import { behind, isDigested } from '../digests.ts';
import { reportsOn } from '../reports.ts';
import type { Handlers } from './handler.ts';

export const reports: Handlers<'classReports'> = {
  async classReports({ classId }, { store, me }) {
    const { db } = store;
    await ownClass(db, me.id, classId);
    await isDigested(store, classId);
    const waiting = await behind(db).where('classId', '=', classId).execute();
    const whole = (await reportsOn(db, classId)).flatMap(({ id, report }) =>
      report && !waiting.some((it) => it.id === id) ? [[id, report]] : [],
    );
    return { reports: Object.fromEntries(whole) };
  },
};
