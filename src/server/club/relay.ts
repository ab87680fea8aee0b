// Passes the store's news on to this server's rooms and sockets.
import { atMostEvery } from './at-most.ts';
import { inBatches } from './batches.ts';
import type { Rooms } from './rooms.ts';
import type { Peer, Sockets } from './sockets.ts';
import { readTopic, type Subject } from './topics.ts';

/** News that many pages answer with a call comes no more often than this. */
const NEWS_MS = 1000;
const TEACHERS_NEWS_MS = 200;

function tellOfChange(peers: readonly Peer[]): void {
  for (const peer of peers) peer.tell({ type: 'changed' });
}

function tellOfOwnChange(peers: readonly Peer[]): void {
  for (const peer of peers) peer.tell({ type: 'summons' });
  tellOfChange(peers);
}

function tellOfRecords(peers: readonly Peer[]): void {
  for (const peer of peers) if (peer.syncs) peer.tell({ type: 'stored' });
}

function tellOfPoll(peers: readonly Peer[]): void {
  for (const peer of peers) peer.tell({ type: 'poll' });
}

export function relayTo(rooms: Rooms, sockets: Sockets) {
  const tellTeachers = atMostEvery(TEACHERS_NEWS_MS, (id) =>
    tellOfChange(sockets.teachersOf(id)),
  );
  const tellPupils = atMostEvery(NEWS_MS, (id) =>
    tellOfChange(sockets.pupilsOf(id)),
  );
  const on: Partial<Record<Subject, (id: string, detail: string) => void>> = {
    game: (id, step) => rooms.ifOpen(id, (room) => room.hear(step)),
    presence: (id) => rooms.ifOpen(id, (room) => room.tellWhoIsAway()),
    member: (id) => tellOfOwnChange(sockets.of(id)),
    records: (id) => tellOfRecords(sockets.of(id)),
    tokens: (id) => sockets.of(id).map((peer) => peer.recheck()),
    class(id) {
      tellTeachers(id);
      tellPupils(id);
    },
    teachers: tellTeachers,
    work: atMostEvery(NEWS_MS, tellTeachers),
    poll: (id) => tellOfPoll(sockets.pupilsOf(id)),
  };

  return {
    hear(news: string): void {
      const { subject, id, detail } = readTopic(news);
      on[subject]?.(id, detail);
    },

    /** When some news may have been missed. */
    catchUp(): void {
      rooms.forAll((room) => room.refresh().then(() => room.tellWhoIsAway()));
      void inBatches(sockets.all(), async (peer) => {
        await peer.recheck();
        tellOfOwnChange([peer]);
        tellOfRecords([peer]);
      });
    },
  };
}
