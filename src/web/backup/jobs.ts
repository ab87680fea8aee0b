// Making and restoring a backup, and what to say of it afterwards.
import type { Remote } from 'comlink';
import say from '#words/backup';
import { nameOfLearner } from '../../learner/learner.ts';
import type { Profile } from '../../records/kinds.ts';
import type { Restored } from '../../records/restore.ts';
import { dateAndTime } from '../../study/archive/dates.ts';
import { sentences } from '../../words/sentences.ts';
import { download, fileName } from '../host/download.ts';
import { inSpeakingWorker } from '../host/in-worker.ts';
import { announce } from '../storage/database.ts';
import { unsavedGames } from '../storage/games.ts';
import { currentId } from '../storage/owned.ts';
import { choose, noteBackup, reloadProfile } from '../storage/profile.ts';
import type { Jobs } from './worker.ts';

export interface News {
  readonly text: string;
  /** Those who have just been added to this device. */
  readonly learners?: readonly Profile[];
}

const runJob = <T>(job: (jobs: Remote<Jobs>) => Promise<T>) =>
  inSpeakingWorker(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    job,
  );

export async function backUp(): Promise<News> {
  const backup = await runJob((jobs) => jobs.backUp(unsavedGames()));
  const date = dateAndTime(Date.now()).Date;
  const name = fileName(say('file-name', { date }), 'json');
  download(name, backup);
  noteBackup();
  return { text: say('made', { name }) };
}

function tellRestored(restored: Restored): string {
  const { games, undeleted, unreadable, learners } = restored;
  const { progress = 0, practice = 0, puzzles = 0, sets = 0 } = restored.counts;
  const { tournaments = 0 } = restored.counts;
  const counts = [
    games > 0 && say('games', { count: games }),
    sets > 0 && say('sets', { count: sets }),
    tournaments > 0 && say('tournaments', { count: tournaments }),
    progress > 0 && say('steps', { count: progress }),
    practice > 0 && say('practice', { count: practice }),
    puzzles > 0 && say('puzzles', { count: puzzles }),
  ].filter((it) => it !== false);
  const names = learners.map(nameOfLearner);
  return sentences(
    counts.length > 0 && say('restored', { counts }),
    counts.length + names.length === 0 && say('already-here'),
    undeleted > 0 && say('undeleted', { count: undeleted }),
    names.length > 0 && say('learners-added', { names }),
    unreadable > 0 && say('left-in-file', { count: unreadable }),
  );
}

/** Rejects, with the cause in words, if nothing was restored. */
export async function restore(file: File): Promise<News> {
  const id = await currentId();
  // Or a new tab would open with whoever comes first, who may be in the backup.
  choose(id);
  const outcome = await runJob(async (jobs) => jobs.restoreFile(file, id));
  if ('kind' in outcome) throw new Error(say.about(outcome));
  await reloadProfile();
  announce('arrival');
  announce('work');
  return { text: tellRestored(outcome), learners: outcome.learners };
}
