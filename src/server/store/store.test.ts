import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { cuttable, relayTo } from '../test/outage.ts';
import { freshPlace, hasPostgres, onBothStores } from '../test/stores.ts';
import { openStore } from './store.ts';

async function opened(place) {
  const store = await openStore(place);
  onTestFinished(() => store.close());
  return store;
}

const step = (n, body = '') => ({ gameId: 'game', n, body });
const stepsIn = ({ db }) => db.selectFrom('steps').selectAll().execute();

onBothStores((kind) => {
  test('of two writers for one place, just one is told that it won', async () => {
    const store = await opened(await freshPlace(kind));
    const rows = [step(0, 'first'), step(0, 'second'), step(1)];
    const answers = await Promise.all(rows.map((it) => store.append(it)));
    expect(answers).toEqual([true, false, true]);
    expect(await stepsIn(store)).toEqual([rows[0], rows[2]]);
  });

  test('a failed write is undone and untold, and spares its batch', async () => {
    const store = await opened(await freshPlace(kind));
    const news = [];
    store.events.on('news', (topic) => news.push(topic));
    const add = (...places) =>
      store.write(async (db, tell) => {
        tell(places.join());
        for (const n of places)
          await db.insertInto('steps').values(step(n)).execute();
      });
    await Promise.allSettled([add(0), add(1, 0), add(2)]);
    expect(await stepsIn(store)).toEqual([step(0), step(2)]);
    expect(news).toEqual(['0', '2']);
  });

  test('a step that is acknowledged after a failure is committed', async () => {
    const place = await freshPlace(kind);
    const line = await cuttable(place);
    const [witness, store] = [await opened(place), await opened(line.place)];
    await line.cut();
    await expect(store.append(step(0))).rejects.toThrow();
    await expect(store.write(async () => undefined)).rejects.toThrow();
    line.mend();
    expect(await store.append(step(0))).toBe(true);
    expect(await stepsIn(witness)).toEqual([step(0)]);
  });

  test('a snapshot does not see what is committed meanwhile', async () => {
    const place = await freshPlace(kind);
    const [reader, writer] = [await opened(place), await opened(place)];
    await reader.backend.snapshot(async (db) => {
      await stepsIn({ db });
      expect(await writer.append(step(0))).toBe(true);
      expect(await stepsIn({ db })).toEqual([]);
    });
  });

  test('a database from a newer version is refused', async () => {
    const place = await freshPlace(kind);
    const { db } = await opened(place);
    await sql`insert into kysely_migration values ('999', '2999')`.execute(db);
    await expect(openStore(place)).rejects.toThrow(/newer version/);
  });
});

test.runIf(hasPostgres)('servers may start on PostgreSQL at once', async () => {
  const place = await freshPlace('PostgreSQL');
  const stores = await Promise.all([1, 2, 3].map(() => opened(place)));
  expect(await stepsIn(stores[0])).toEqual([]);
});

test.runIf(hasPostgres)(
  'a step is not acknowledged inside a transaction that timed out',
  async () => {
    const place = await freshPlace('PostgreSQL');
    const witness = await opened(place);
    const relay = await relayTo(place);
    const url = `${relay.place.url}?query_timeout=1000`;
    const store = await opened({ ...place, url });
    const write = store.write(async (db) => {
      relay.freeze();
      await stepsIn({ db });
    });
    await expect(write).rejects.toThrow();
    relay.mend();
    expect(await store.append(step(0))).toBe(true);
    expect(await stepsIn(witness)).toEqual([step(0)]);
  },
);

test.runIf(hasPostgres)(
  'a write waits only for those in its scope',
  async () => {
    const place = await freshPlace('PostgreSQL');
    const [one, two] = [await opened(place), await opened(place)];
    const waiting = async () =>
      (
        await sql`select 1 from pg_locks join pg_database on oid = database
      where datname = current_database() and not granted`.execute(one.db)
      ).rows.length;
    /** Whether the second can be done while the first is under way. */
    async function overlap(first, second) {
      let [done, isDone] = [undefined, false];
      const didOverlap = await one.write(async () => {
        done = two.write(async () => {
          isDone = true;
        }, second);
        await expect
          .poll(async () => isDone || (await waiting()), {
            interval: 5,
            timeout: 30_000,
          })
          .toBeTruthy();
        return isDone;
      }, first);
      await done;
      return didOverlap;
    }
    expect(await overlap(['ann', 'ben'], ['cat'])).toBe(true);
    expect(await overlap(['ann', 'ben'], ['cat', 'ben'])).toBe(false);
    expect(await overlap(['ann'], undefined)).toBe(false);
    expect(await overlap(undefined, ['ann'])).toBe(false);
  },
);
