// Keeps a member's settings, and their log of choices, in step.
import {
  type Choice,
  changesIn,
  firstChoices,
  lastChoices,
  withChoices,
} from '../../../records/choices.ts';
import { readAll } from '../../../records/kinds.ts';
import type { Change } from '../change.ts';
import { randomId } from '../database.ts';
import type { Cursor } from './cursor.ts';

async function settingsOf({ store, get }: Change, profileId: string) {
  const choices = await store('choices').index('profileId').getAll(profileId);
  const learner = await get('profiles', profileId);
  return { learner, last: lastChoices(readAll('choices', choices)) };
}

function record({ put }: Change, profileId: string, made: readonly Choice[]) {
  for (const it of made)
    put('choices', { version: 1, id: randomId(), profileId, ...it });
  return made.length > 0;
}

/** Records what has been changed on this device. Gives whether anything has. */
export async function noteSettings(change: Change, cursor: Cursor) {
  const { learner, last } = await settingsOf(change, cursor.profileId);
  if (!learner) return false;
  const now = Date.now();
  // Only once the club's are here is it known which have never been chosen.
  const isKnown = cursor.kinds.includes('choices');
  return record(change, learner.id, [
    ...changesIn(learner, last, now),
    ...(isKnown ? firstChoices(learner, last, now) : []),
  ]);
}

/** In the transaction that brings choices. Gives whether the profile has changed. */
export async function takeSettings(
  change: Change,
  profileId: string,
  areFirstWhole: boolean,
): Promise<boolean> {
  const { learner, last } = await settingsOf(change, profileId);
  if (!learner) return false;
  // What was set before signing in gives way to any choice, made anywhere.
  if (areFirstWhole) record(change, profileId, firstChoices(learner, last, 0));
  const chosen = withChoices(learner, last);
  if (chosen !== learner) change.put('profiles', chosen);
  return chosen !== learner;
}
