// Ways in which a test's own database goes out of reach.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import Database from 'libsql';
import { onTestFinished } from 'vitest';
import { fileOf } from '../store/store.ts';

/** Stands between a server and its PostgreSQL. */
export async function relayTo(place) {
  const url = new URL(place.url);
  const target = Number(url.port);
  const sockets = new Set();
  let isCut = false;
  const relay = createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy();
    const far = connect({ port: target, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => to.write(bytes));
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  url.port = relay.address().port;
  return {
    place: { ...place, url: url.href },
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    /** Nothing is closed, and nothing arrives. */
    freeze() {
      for (const socket of sockets) socket.pause();
    },
    mend() {
      isCut = false;
      for (const socket of sockets) socket.resume();
    },
  };
}

/** SQLite has no connection to cut, so another program holds its lock. */
function lockOn(place) {
  let holder: Database.Database;
  return {
    place,
    async cut() {
      holder = new Database(fileOf(place));
      for (;;) {
        try {
          return holder.exec('begin immediate');
        } catch {
          await new Promise(setImmediate);
        }
      }
    },
    mend() {
      holder.exec('rollback');
      holder.close();
    },
  };
}

export const cuttable = (place) => (place.url ? relayTo(place) : lockOn(place));
