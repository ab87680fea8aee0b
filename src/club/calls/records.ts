// A member's records, to and from their devices.
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { id } from '../match/messages.ts';
import type { StoredRecord } from '../views.ts';
import { most, recordId, storable } from './fields.ts';

const store = z.string().check(z.maxLength(40));

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const sentRecord = z.object({
  store,
  id: recordId,
  at: z.number(),
  body: z
    .string()
    .check(
      z.maxLength(LIMITS.recordBytes, 'record-too-large'),
      storable,
      z.refine(isJson),
    ),
});

export type SentRecord = z.output<typeof sentRecord>;

export const MOST_PUSHED = 500;

/** How many of the member's records, in the order that they came, a page has passed. */
const after = z.int().check(z.gte(0), z.lte(1e9));
/** The kinds of record that a page wants. */
const stores = most(store, 100);
/** The member whom the page takes its token for. It is refused if it is wrong. */
const owner = z.optional(id);

export const RECORD_CALLS = {
  push: z.object({ records: most(sentRecord, MOST_PUSHED), owner }),
  catchUp: z.object({
    after,
    seal: z.optional(z.string().check(z.maxLength(250))),
    stores,
    owner,
  }),
  /** Older pages ask these two. */
  holdings: z.object({}),
  pull: z.object({ after, stores: z.optional(stores) }),
};

/** How far a device has fetched. */
export interface Place {
  readonly after: number;
  /** Names the record there, so that a club restored to an earlier day is noticed. */
  readonly seal?: string | undefined;
}

export interface RecordAnswers {
  push: {
    /** The keys of those that went another way than the club's, and were not taken. */
    readonly parted?: readonly string[];
    /** The club's versions of them: as many as fit, and at least one. */
    readonly rivals?: readonly StoredRecord[];
  };
  catchUp:
    | { readonly isRewound: true }
    | {
        readonly records: readonly StoredRecord[];
        readonly place: Place;
        /** The `after` of a device that has everything. */
        readonly last: number;
      };
  /** Each as `store/id`. */
  holdings: { readonly keys: readonly string[] };
  pull: { readonly records: readonly StoredRecord[]; readonly after: number };
}
