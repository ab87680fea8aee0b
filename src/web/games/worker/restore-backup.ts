import { database } from '../../storage/database.ts';
import { newsIn } from '../../storage/news-in.ts';
import { reviewSchema } from '../../storage/review-schema.ts';
import {
  DEFAULT_SETTINGS,
  type Profile,
  profileSchema,
} from '../../storage/schemas.ts';
import { readBackup } from './read-backup.ts';
import { readText } from './read-text.ts';
import { STORES } from './soundness.ts';

export interface Restored {
  readonly games: number;
  readonly steps: number;
  readonly unreadable: number;
}

/** A setting that was chosen in this browser stays as it is. */
function withSettings(here: Profile, { settings }: Profile): Profile {
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  const chosen = Object.entries(here.settings).filter(
    ([name, value]) => value !== defaults[name],
  );
  return { ...here, settings: { ...settings, ...Object.fromEntries(chosen) } };
}

/** One transaction: all of the backup is merged, or none of it. */
export async function restoreBackup(
  file: File,
  profileId: string,
): Promise<Restored> {
  const backup = readBackup(await readText(file));
  const change = (await database()).transaction(STORES, 'readwrite');
  const { games, trees } = await newsIn(
    backup,
    change.objectStore('games'),
    change.objectStore('trees'),
  );
  /** Entries of a log never change, so one that is here is already right. */
  async function missing(name: 'progress' | 'results') {
    const here = new Set(await change.objectStore(name).getAllKeys());
    return backup[name].filter(({ id }) => !here.has(id));
  }
  const [progress, results] = [
    await missing('progress'),
    await missing('results'),
  ];
  // A review here gives way only if it has no lesson, and the backup's has.
  const ours = await change.objectStore('reviews').getAll();
  const lessons = new Map(
    ours
      .flatMap((it) => reviewSchema.safeParse(it).data ?? [])
      .map((it) => [it.id, it.lesson]),
  );
  const taken = new Set(await change.objectStore('reviews').getAllKeys());
  const reviews = backup.reviews.filter(
    ({ id, lesson }) => !taken.has(id) || (lessons.get(id) === '' && lesson),
  );
  const profiles = change.objectStore('profiles');
  const here = profileSchema.safeParse(await profiles.get(profileId)).data;

  const news = { games, trees, progress, results, reviews };
  const puts = (
    ['games', 'trees', 'progress', 'results', 'reviews'] as const
  ).flatMap((name) =>
    news[name].map((it) => change.objectStore(name).put({ ...it, profileId })),
  );
  const settings =
    here && backup.profile && profiles.put(withSettings(here, backup.profile));
  await Promise.all([...puts, settings, change.done]);
  return {
    games: new Set([...games, ...trees].map(({ id }) => id)).size,
    steps: progress.length,
    unreadable: backup.unreadable,
  };
}
