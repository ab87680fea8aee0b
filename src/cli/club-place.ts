import { existsSync } from 'node:fs';
import envPaths from 'env-paths';
import type { Place, Store } from '../server/store/store.ts';
import { messageOf } from './output.ts';

export function clubPlace(): Place {
  const { DATABASE_URL: url, ADOUBE_DATA: folder } = process.env;
  if (url && !/^postgres(ql)?:\/\//.test(url))
    throw new Error(
      'DATABASE_URL must start with postgres://. Unset it to use the built-in database.',
    );
  return { url, folder: folder || envPaths('adoube', { suffix: '' }).data };
}

/** Never the URL itself, which may hold a password. */
export const nameOfPlace = ({ url, folder }: Place): string =>
  url ? 'the PostgreSQL database in DATABASE_URL' : folder;

export async function withStore<T>(
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const place = clubPlace();
  const { openStore } = await import('../server/store/store.ts');
  const store = await openStore(place).catch((error) => {
    throw new Error(
      `The club's data, in ${nameOfPlace(place)}, cannot be opened: ${messageOf(error)}`,
    );
  });
  return work(store).finally(() => store.close());
}

/** A mistyped folder must not pass for an empty club. */
export async function withClub<T>(
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const place = clubPlace();
  const { fileOf } = await import('../server/store/store.ts');
  if (place.url || existsSync(fileOf(place))) return withStore(work);
  throw new Error(
    `There is no club in ${place.folder}. Set ADOUBE_DATA or DATABASE_URL as for "adoube serve".`,
  );
}
