// What a teacher has typed for each pupil's report. It stays in this browser.
import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { attempt } from '../../../storage/attempt.ts';
import { profile } from '../../../storage/profile.ts';

/** So many fit on the page in the widest letters. */
export const LONGEST_LINE = 300;

const schema = z.record(z.string(), z.string());
type Lines = z.infer<typeof schema>;

const keyOf = (classId: string) =>
  `adoube-report-lines-1:${classId}:${profile.get().id}`;

function read(key: string): Lines | undefined {
  const stored = attempt(() => JSON.parse(localStorage.getItem(key) ?? '{}'));
  return schema.safeParse(stored).data;
}

/** By pupil. */
export function useTeachersLines(classId: string) {
  const key = keyOf(classId);
  const [lines, setLines] = useState(() => read(key) ?? {});
  const [isUnsaved, setUnsaved] = useState(false);

  useEffect(() => {
    const follow = (event: StorageEvent) =>
      event.key === key && setLines(read(key) ?? {});
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);

  function change(changed: Lines): void {
    const written = Object.entries({ ...lines, ...changed });
    const kept = Object.fromEntries(written.filter(([, line]) => line));
    setLines(kept);
    const isSaved = attempt(() => {
      localStorage.setItem(key, JSON.stringify(kept));
      return true;
    });
    setUnsaved(!isSaved);
  }

  return { lines, change, isUnsaved };
}
