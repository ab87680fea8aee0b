import { useEffect } from 'react';
import { type Duty, dutiesOf } from '../../../../club/homework/duties.ts';
import type { Report } from '../../../../club/reports/report.ts';
import type { Classroom, Named } from '../../../../club/views.ts';
import { useAnswer } from '../../../club/use-answer.ts';

const ASK_AGAIN_MS = 2000;

/** Either is missing while it is fetched or counted. */
export interface Pupil extends Named {
  readonly report: Report | undefined;
  readonly duties: readonly Duty[] | undefined;
}

/** Live. Homework comes by a call of its own, for which nothing else waits. */
export function useProgress(classroom: Classroom, wantsHomework = true) {
  const asked = { classId: classroom.id };
  const figures = useAnswer('classReports', asked);
  const { reports, waiting = 0 } = figures.answer ?? {};
  const isWanted = wantsHomework && waiting === 0;
  const work = useAnswer('classResults', isWanted ? asked : undefined);
  const results = work.answer;
  const now = Date.now();
  const pupils = classroom.pupils.map(({ id, name }): Pupil => {
    const report = reports?.[id];
    const isCounted = report && results && !results.isBehind;
    const duties = isCounted ? dutiesOf(results, id, now) : undefined;
    return { id, name, report, duties };
  });
  const error = figures.error ?? work.error;

  // Asking also moves this class to the head of the club's queue.
  const isUnsettled = waiting > 0 || !!results?.isBehind || !!error;
  useEffect(() => {
    if (!isUnsettled) return;
    const timer = setTimeout(() => {
      void figures.refresh();
      void work.refresh();
    }, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  });

  return { pupils, results, waiting, now, trouble: error?.message };
}
