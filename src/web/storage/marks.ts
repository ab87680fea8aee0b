// A mark says that a record has been written since the club last had it.
import { type KindName, kindOf } from '../../records/kinds.ts';
import { randomId } from './database.ts';

export interface Mark {
  /** `OWNER/LANE/KIND/ID`, so that what is most urgent sorts first. */
  readonly id: string;
  readonly profileId: string;
  /** Tells one write of the record from the next. */
  readonly write: string;
}

export const markOf = (
  profileId: string,
  name: KindName,
  id: string,
  lane: number = kindOf(name).lane ?? 0,
): Mark => ({
  id: [profileId, lane, name, id].join('/'),
  profileId,
  write: randomId(),
});
