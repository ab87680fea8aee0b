import { isNewer, isRecord } from '../../storage/read-record.ts';
import { isSavedTree } from '../../storage/read-tree.ts';
import { reviewSchema } from '../../storage/review-schema.ts';
import {
  entrySchema,
  profileSchema,
  resultSchema,
} from '../../storage/schemas.ts';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  backupSchema,
} from './backup-format.ts';
import { IS_SOUND, STORES } from './soundness.ts';

const NOUNS = {
  profiles: 'Profile',
  games: 'Played game',
  trees: 'Imported or annotated game',
  progress: 'Lesson step',
  results: 'Rated result',
  reviews: 'Review',
};

function parse(text: string): unknown {
  if (!text.slice(0, 200).includes(`"${BACKUP_FORMAT}"`)) {
    throw new Error('It is not a backup made by Adoube.');
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('It is damaged, or its end is missing.');
  }
}

/** Throws, with the cause in plain words, unless every record is sound. */
export function readBackup(text: string) {
  const content = parse(text);
  if (isNewer(content, BACKUP_VERSION)) {
    throw new Error(
      'It is from a newer version of Adoube. Update Adoube first.',
    );
  }
  const backup = backupSchema.safeParse(content).data;
  if (!backup) throw new Error('It is damaged: a part of it is missing.');
  for (const name of STORES) {
    const bad = backup[name].findIndex((record) => !IS_SOUND[name](record));
    if (bad >= 0)
      throw new Error(`${NOUNS[name]} ${bad + 1} in it is damaged.`);
  }
  return {
    profile: profileSchema.safeParse(backup.profiles[0]).data,
    games: backup.games.filter(isRecord),
    trees: backup.trees.filter(isSavedTree),
    progress: backup.progress.map((entry) => entrySchema.parse(entry)),
    results: backup.results.map((result) => resultSchema.parse(result)),
    reviews: backup.reviews.map((review) => reviewSchema.parse(review)),
    unreadable: backup.unreadable.length,
  };
}
