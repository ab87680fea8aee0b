import { type Game, replayGame } from 'adoube/rules';
import * as z from 'zod/mini';
import { type GameRecord, RECORD_VERSION } from '../../play/record.ts';

const seat = z.union([
  z.object({ kind: z.enum(['learner', 'friend']) }),
  z.object({ kind: z.literal('computer'), opponent: z.string() }),
  z.object({ kind: z.literal('member'), name: z.string(), rating: z.number() }),
]);

const entries = z.array(z.object({ seq: z.number(), at: z.number() }));

const envelope = z.object({
  version: z.literal(RECORD_VERSION),
  id: z.string(),
  profileId: z.string(),
  seats: z.object({ white: seat, black: seat }),
  log: entries,
  attempts: entries,
  help: entries,
  scoresheet: z.optional(z.array(z.object({ text: z.string() }))),
  seenAt: z.number(),
});

const versioned = z.object({ version: z.number() });

export const isNewer = (stored: unknown, ours: number): boolean =>
  (versioned.safeParse(stored).data?.version ?? 0) > ours;

export const isRecord = (stored: unknown): stored is GameRecord =>
  envelope.safeParse(stored).success;

export interface StoredGame {
  readonly record: GameRecord;
  readonly game: Game;
}

export type Unreadable = 'missing' | 'newer' | 'damaged' | 'anothers';

/** The envelope is checked by its schema, and the log by replaying it. */
export function readRecord(stored: unknown): StoredGame | Unreadable {
  if (stored === undefined) return 'missing';
  if (isNewer(stored, RECORD_VERSION)) return 'newer';
  if (!isRecord(stored)) return 'damaged';
  const replayed = replayGame(stored.log);
  return replayed.ok ? { record: stored, game: replayed.value } : 'damaged';
}
