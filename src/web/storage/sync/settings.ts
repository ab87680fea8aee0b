// Keeps a member's settings, and their log of choices, in step.
import {
  choicesIn,
  lastChoices,
  unrecorded,
  withChoices,
} from '../../../records/choices.ts';
import { readAll } from '../../../records/kinds.ts';
import { announce, randomId } from '../database.ts';
import { reloadProfile, type Settings } from '../profile.ts';
import { changeAs, enrol, type Party } from './cursor.ts';

const tabs = new BroadcastChannel('adoube-settings');

tabs.addEventListener('message', reloadProfile);

/** Records any `changes`, and gives the profile the last choice of each setting. */
export async function settleSettings(
  party: Party,
  changes: Partial<Settings> = {},
): Promise<void> {
  const { profileId } = party;
  await enrol(party);
  const done = await changeAs(party, ['choices'], async (change, { kinds }) => {
    const own = change.store('choices').index('profileId');
    const last = lastChoices(readAll('choices', await own.getAll(profileId)));
    const learner = await change.get('profiles', profileId);
    const made = choicesIn(changes, last, Date.now());
    for (const it of made) last.set(it.setting, it);
    // Only once the club's are here is it known which have never been chosen.
    if (learner && kinds.includes('choices'))
      made.push(...unrecorded(learner, last));
    for (const it of made)
      change.put('choices', { version: 1, id: randomId(), profileId, ...it });
    const chosen = learner && withChoices(learner, last);
    if (chosen && chosen !== learner) change.put('profiles', chosen);
    return { hasMade: made.length > 0, hasChanged: chosen !== learner };
  });
  if (done.hasMade) announce('work');
  if (!done.hasChanged) return;
  tabs.postMessage(0);
  await reloadProfile();
}
