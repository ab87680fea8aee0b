// A change to a tournament. It is worked out and its games are stopped outside
// any write, and it is stored only if nobody else has stored one meanwhile.
import type { Asked } from '../../../club/calls.ts';
import { type Change, changed } from '../../../club/tournament/change.ts';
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
import {
  keptTo,
  ownTournament,
  rowWithId,
  save,
  withGamesResults,
} from './stored.ts';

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

/** Those whose round this starts. At a wooden board too, another game's clock would run unseen. */
function calledToBoards(sent: Sent, was: Tournament, next: Tournament) {
  const begun = sent.type === 'start' && !draftOf(next) && draftOf(was);
  return begun ? begun.boards.flatMap((it) => [it.white, it.black]) : [];
}

/** False, if another change came first. */
async function attempt(caller: Caller, id: string, sent: Sent) {
  const { store, rooms, me, now } = caller;
  const held = await ownTournament(store.db, me.id, id);
  const { classId, body, tournament: was } = held;
  const change = vouchedFor(sent, await pupilsById(store.db, classId));
  const next = await after(caller, was, change);
  await stopGames(rooms, was, next);
  return store.write(
    async (db, tell) => {
      if ((await rowWithId(db, id))?.body !== body) return false;
      await checkFree(db, calledToBoards(sent, was, next));
      const pupils = await pupilsById(db, classId);
      const due = keptTo(pupils, await withGamesResults(db, next));
      const tournament = await withGames(
        db,
        tell,
        { id, tournament: due },
        pupils,
        now,
      );
      await save(db, { id, changedAt: now, tournament });
      const isOfDraft = sent.type === 'pair' || sent.type === 'swap';
      tell(topic(isOfDraft ? 'teachers' : 'class', classId));
      return true;
    },
    [classId],
  );
}

/** So that this server's own changes to a tournament never race each other. */
const queues = new Map<string, Promise<unknown>>();

export function change(caller: Caller, id: string, sent: Sent) {
  async function work() {
    while (!(await attempt(caller, id, sent)));
    return {};
  }
  const turn = (queues.get(id) ?? Promise.resolve()).then(work, work);
  queues.set(id, turn);
  return turn.finally(() => queues.get(id) === turn && queues.delete(id));
}
