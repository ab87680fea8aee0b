// What is declared of each kind of record, and how one is read.
import type * as z from 'zod/mini';

export interface Kind<T = Stamp> {
  /** The first layout of the browser's database to have it. */
  readonly since: number;
  readonly version: number;
  /** What a record holds beside its version, its id and its owner. */
  readonly schema: z.ZodMiniType;
  /** By the version that each starts from. */
  readonly migrations?: Readonly<Record<number, (older: object) => object>>;
  /** The oldest version that can hold a record, so that older pages read it. */
  oldestFor?(record: T): number;
  readonly owner: 'learner' | 'device';
  /** Whether a record may be given another id when its own is taken. */
  readonly isCopied?: true;
  /** Its id is a game's, and it goes wherever that game does. */
  readonly isOfGame?: true;
  /** Whether a record follows a member of a club. Left out, none does. */
  syncs?(record: T): boolean;
  /** Lane 0, if it is left out, is sent first. */
  readonly lane?: 1 | typeof LIBRARY;
}

/** The lane of what is bulky and can wait. The club gives it only a share of its room. */
export const LIBRARY = 2;

export interface Stamp<Version = number> {
  readonly version: Version;
  readonly id: string;
  readonly profileId?: string;
}

export const kind = <T, const Version extends number>(
  declared: Kind<NoInfer<T & Stamp<Version>>> & {
    readonly version: Version;
    readonly schema: z.ZodMiniType<T>;
  },
): Kind<T & Stamp<Version>> => declared;

/** For a version that only allows more. */
export const unchanged = (older: object): object => older;

export const always = (): boolean => true;

/** Any release, or none, may have written it. */
export const stampOf = (stored: unknown): Partial<Stamp> => Object(stored);

export const isNewer = (stored: unknown, ours: number): boolean =>
  Number(stampOf(stored).version) > ours;

/** In today's version. Nothing, if it is damaged or from a newer release. */
export function readAs<T>(kind: Kind<T>, stored: unknown): T | undefined {
  let record: object = Object(stored);
  let { version, id } = stampOf(stored);
  if (typeof id !== 'string' || typeof version !== 'number') return undefined;
  while (version !== kind.version) {
    const migrate = kind.migrations?.[version++];
    if (!migrate) return undefined;
    record = { ...migrate(record), version };
  }
  return kind.schema.safeParse(record).success ? (record as T) : undefined;
}
