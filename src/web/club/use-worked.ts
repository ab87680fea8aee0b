import { use, useMemo } from 'react';
import { dayAt } from '../../club/homework/due.ts';
import { needsPractice, workedOn } from '../../club/homework/own-homework.ts';
import { useSignal } from '../host/signal.ts';
import { attempts, loadAttempts } from '../storage/practice.ts';
import { useProgress } from '../storage/progress.ts';
import { useOwnHomework } from './homework.ts';

/** The pupil's homework, with how far they have come in each. */
export function useWorked() {
  const { homework, now, ...rest } = useOwnHomework();
  // That log is long, so it is read only where it can matter.
  if (homework.some(needsPractice)) use(loadAttempts());
  const [progress, practice] = [useProgress(), useSignal(attempts)];
  const all = useMemo(
    () => workedOn(homework, progress, practice),
    [homework, progress, practice],
  );
  return { ...rest, all, today: dayAt(now) };
}
