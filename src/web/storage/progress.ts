// The learner's log of lesson steps. Entries are only ever added.
import { use } from 'react';
import {
  ENTRY_VERSION,
  type Progress,
  type StepResult,
} from '../../course/progress.ts';
import { createSignal, useSignal } from '../ui/signal.ts';
import { database, randomId } from './database.ts';
import { profile, profileLoaded } from './profile.ts';
import { entrySchema } from './schemas.ts';

export const progress = createSignal<Progress>([]);
export const isProgressUnsaved = createSignal(false);

async function load(): Promise<void> {
  await profileLoaded;
  const stored = await (await database()).getAllFromIndex(
    'progress',
    'profileId',
    profile.get().id,
  );
  const entries = stored.flatMap((it) => entrySchema.safeParse(it).data ?? []);
  progress.set(entries.sort((a, b) => a.at - b.at));
}

export const reloadProgress = () => load().catch(() => undefined);

const progressLoaded = reloadProgress();

// Another tab may have moved on meanwhile.
addEventListener('focus', () => {
  if (!isProgressUnsaved.get()) void reloadProgress();
});

export function useProgress(): Progress {
  use(progressLoaded);
  return useSignal(progress);
}

/** Commits without waiting to hear back, in case the page is about to close. */
async function store(entry: object): Promise<void> {
  const change = (await database()).transaction('progress', 'readwrite');
  const added = change.store.add(entry);
  change.commit();
  await Promise.all([added, change.done]);
}

export function recordStep(step: string, result: StepResult): void {
  // Later than the last, even if the system's clock has been put back.
  const at = Math.max(Date.now(), (progress.get().at(-1)?.at ?? 0) + 1);
  const entry = { step, result, at };
  progress.set([...progress.get(), entry]);
  const ids = { id: randomId(), profileId: profile.get().id };
  store({ version: ENTRY_VERSION, ...ids, ...entry }).catch(() =>
    isProgressUnsaved.set(true),
  );
}
