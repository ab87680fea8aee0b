// A change to a tournament. It is worked out and its games are stopped outside
// any write, and it is stored only if nobody else has stored one meanwhile.
import type { Asked } from '../../../club/calls.ts';
import { type Change, changed } from '../../../club/tournament/change.ts';
import { withoutLeavers } from '../../../club/tournament/leavers.ts';
import {
  draftOf,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import type { MemberRow } from '../../store/tables.ts';
import type { Caller } from '../calls/handler.ts';
import { pupilsById } from '../classes.ts';
import { checkFree } from '../games.ts';
import { viewOf } from '../members.ts';
import { Refused } from '../refused.ts';
import { topic } from '../topics.ts';
import { stopGames, withGames } from './games.ts';
import { ownTournament, rowWithId, save, withGamesResults } from './stored.ts';

type Sent = Asked<'changeTournament'>['change'];

/** Only the class's pupils can play, under the club's names and ratings. */
function vouchedFor(sent: Sent, pupils: Map<string, MemberRow>): Change {
  function pupil(pupilId: string) {
    const row = pupils.get(pupilId);
    if (!row) throw new Refused('conflict', { kind: 'not-in-class' });
    const { id, name, rating } = viewOf(row);
    return { id, name, rating };
  }
  if (sent.type === 'enter')
    return { ...sent, entrants: sent.entrants.map(({ id }) => pupil(id)) };
  if (sent.type === 'replay') [sent.white, sent.black].forEach(pupil);
  if (sent.type === 'join' || (sent.type === 'withdraw' && !sent.isWithdrawn))
    pupil(sent.player);
  return sent;
}

async function after({ solver, now }: Caller, was: Tournament, change: Change) {
  // A draft may be paired afresh by any change, and a Swiss pairing takes a while.
  const mayPair = change.type === 'pair' || draftOf(was);
  const outcome = mayPair
    ? await solver.run('changed', was, change, now)
    : changed(was, change, now);
  if (outcome.ok) return outcome.value;
  throw new Refused('conflict', { kind: 'ruled-out', why: outcome.error });
}

/** False, if another change came first. */
async function attempt(caller: Caller, id: string, sent: Sent | 'delete') {
  const { store, rooms, me, now } = caller;
  const held = await ownTournament(store.db, me.id, id);
  const { classId, body, tournament: was } = held;
  let next: Tournament | undefined;
  if (sent !== 'delete') {
    const change = vouchedFor(sent, await pupilsById(store.db, classId));
    next = await after(caller, was, change);
  }
  await stopGames(rooms, was, next);
  return store.write(
    async (db, tell) => {
      if ((await rowWithId(db, id))?.body !== body) return false;
      const isDraft = sent !== 'delete' && ['pair', 'swap'].includes(sent.type);
      tell(topic(isDraft ? 'teachers' : 'class', classId));
      if (!next) {
        await db.deleteFrom('tournaments').where('id', '=', id).execute();
        return true;
      }
      // At a wooden board too, the other game's clock would run unseen.
      const begun = draftOf(next) ? undefined : draftOf(was);
      if (begun && sent !== 'delete' && sent.type === 'start')
        await checkFree(
          db,
          begun.boards.flatMap((it) => [it.white, it.black]),
        );
      const pupils = await pupilsById(db, classId);
      const scored = await withGamesResults(db, next);
      const due = {
        id,
        tournament: withoutLeavers(scored, (it) => pupils.has(it)),
      };
      const tournament = await withGames(db, tell, due, pupils, now);
      await save(db, { id, changedAt: now, tournament });
      return true;
    },
    [classId],
  );
}

/** So that this server's own changes to a tournament never race each other. */
const queues = new Map<string, Promise<unknown>>();

export function change(caller: Caller, id: string, sent: Sent | 'delete') {
  async function work() {
    while (!(await attempt(caller, id, sent)));
    return {};
  }
  const turn = (queues.get(id) ?? Promise.resolve()).then(work, work);
  queues.set(id, turn);
  return turn.finally(() => queues.get(id) === turn && queues.delete(id));
}
