// A member's devices and the club, with the network and the databases left out.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutAlias } from '../../records/aliases.ts';
import { buriedBy, deletionOf } from '../../records/deletion.ts';
import { keyOf, kindOf } from '../../records/kinds.ts';
import { receive } from '../../records/receive.ts';
import { outgoing } from '../../records/sync.ts';
import { sortOut } from './records.ts';

const sample = (name) =>
  JSON.parse(readFileSync(`e2e/samples/${name}.json`, 'utf8'));
const GAME = { ...sample('game-v1'), id: 'g' };
const TREE = {
  ...sample('backup-v4').trees[0],
  ...{ id: 'g', origin: 'imported', addedAt: 10, edits: {}, pgn: '' },
};
const REVIEW = { version: 3, id: 'g', line: '', moves: [], lesson: '' };

function newClub() {
  const held = new Map();
  const log = [];
  return {
    held,
    push(records) {
      const { taken, rivals } = sortOut(records, held);
      log.push(...taken);
      return rivals;
    },
    since: (n) =>
      log.slice(n).filter((it) => held.get(keyOf(it.store, it.id)) === it.body),
    count: () => log.length,
  };
}

function deviceOf(club, owner, stored = new Map()) {
  const [unsent, aliases] = [new Map(), new Map()];
  const others = new Set(['ann', 'ben'].filter((it) => it !== owner));
  let seen = 0;
  const get = (name, id) => stored.get(keyOf(name, id));
  function put(name, record) {
    stored.set(keyOf(name, record.id), { ...record, profileId: owner });
    unsent.set(keyOf(name, record.id), [name, record.id]);
  }
  async function keep(records) {
    const load = async (keys) => keys.map((key) => get(...key));
    const receiver = { owner, others, aliases, now: 1000, load };
    for (const it of await receive(records, receiver)) {
      if (!it.record) stored.delete(keyOf(it.name, it.id));
      else if (it.isUnsent) put(it.name, it.record);
      else stored.set(keyOf(it.name, it.id), it.record);
    }
  }
  async function send() {
    const laneOf = ([name]) => kindOf(name).lane ?? 0;
    while (unsent.size > 0) {
      const [[name, id]] = [...unsent.values()].sort(
        (a, b) => laneOf(a) - laneOf(b),
      );
      unsent.delete(keyOf(name, id));
      const record = outgoing(name, { ...get(name, id), id: withoutAlias(id) });
      if (record) await keep(club.push([record]));
    }
  }
  async function fetch() {
    const records = club.since(seen);
    seen = club.count();
    await keep(records);
  }
  const all = (name) =>
    [...stored]
      .filter(([key, it]) => key.startsWith(name) && it.profileId === owner)
      .map(([, { profileId: _, ...record }]) => record)
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    ...{ stored, get, put, all, send, fetch },
    /** Adds a word to a game's notes, or to its review's lesson. */
    write(name, id, sitting, word) {
      const last = get(name, id);
      const field = name === 'trees' ? 'pgn' : 'lesson';
      const edits = { ...last.edits };
      edits[sitting] = (edits[sitting] ?? 0) + 1;
      put(name, { ...last, edits, [field]: `${last[field]} <${word}>` });
    },
    remove(id, at) {
      const last = get('deletions', keyOf('games', id));
      const deletion = deletionOf('games', id, last, at);
      for (const key of buriedBy(deletion)) stored.delete(keyOf(...key));
      put('deletions', deletion);
    },
  };
}

async function settle(...devices) {
  for (let round = 0; round < 4; round++)
    for (const it of devices) await it.send().then(it.fetch);
}

async function sharing(records, count = 2) {
  const club = newClub();
  const devices = Array.from({ length: count }, () => deviceOf(club, 'ann'));
  for (const [name, record] of Object.entries(records))
    devices[0].put(name, record);
  await settle(...devices);
  return Object.assign(devices, { club });
}

const action = fc.tuple(
  fc.nat(2),
  fc.constantFrom('trees', 'reviews', 'send', 'fetch'),
  fc.nat(5),
);

test('whatever three devices write and when, all end alike and no word is lost', () =>
  fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 25 }), async (actions) => {
      const devices = await sharing({ trees: TREE, reviews: REVIEW }, 3);
      const words = { trees: [], reviews: [] };
      for (const [word, [who, what, which]] of actions.entries()) {
        const device = devices[who];
        if (!words[what]) await device[what]();
        else {
          const { id } = device.all(what)[which] ?? TREE;
          // A page that opens a game takes a new name in its `edits`.
          device.write(what, id, what === 'trees' ? word : who, word);
          words[what].push(`<${word}>`);
        }
      }
      await settle(...devices);
      const [first, ...rest] = devices;
      for (const name of ['trees', 'reviews']) {
        for (const it of rest) expect(it.all(name)).toEqual(first.all(name));
        const text = JSON.stringify(first.all(name));
        for (const word of words[name]) expect(text).toContain(word);
      }
      const texts = first.all('trees').map(({ pgn }) => pgn);
      expect(new Set(texts).size).toBe(texts.length);
      const count = devices.club.count();
      await settle(...devices);
      expect(devices.club.count()).toBe(count);
    }),
    { seed: 20, numRuns: 60 },
  ));

const goingOn = (...events) => ({
  ...GAME,
  log: [
    ...GAME.log.slice(0, 5),
    ...events.map((it, i) => ({ ...it, seq: 5 + i, at: 7 })),
  ],
});
const RESIGNED = GAME.log.at(-1);

test('a game that went two ways is kept twice, and its notes go with it', async () => {
  const [home, school] = await sharing({ games: goingOn() });
  home.put('games', GAME);
  school.put('games', goingOn(RESIGNED));
  school.put('trees', { ...TREE, origin: 'played' });
  await settle(home, school);
  const [first, copy] = home.all('games');
  expect([first.log, copy.log]).toEqual([GAME.log, goingOn(RESIGNED).log]);
  expect(home.all('trees')).toMatchObject([{ id: copy.id, origin: 'played' }]);
  expect(school.all('games').map(({ id }) => id)).toEqual(['g', copy.id]);
});

test('a game that was only opened elsewhere makes no copy', async () => {
  const [home, school] = await sharing({ games: goingOn() });
  home.put('games', goingOn({ type: 'pause' }, { type: 'resume' }));
  school.put('games', GAME);
  await settle(home, school);
  for (const it of [home, school])
    expect(it.all('games').map(({ log }) => log)).toEqual([GAME.log]);
});

test('a deletion takes the notes and review made meanwhile on a device that was away', async () => {
  const devices = await sharing({ games: GAME });
  const [home, school] = devices;
  home.remove('g', 20);
  await home.send();
  school.put('trees', { ...TREE, origin: 'played', addedAt: 30 });
  school.put('reviews', REVIEW);
  await settle(school, home);
  for (const { stored } of [home, school])
    expect([...stored.keys()]).toEqual(['deletions/games/g']);
  expect([...devices.club.held.keys()]).toEqual(['deletions/games/g']);
});

test('a game that is imported again outlives the deletion that it had not heard of', async () => {
  const devices = await sharing({ trees: TREE });
  const [home, school] = devices;
  home.remove('g', 20);
  await home.send();
  const tablet = deviceOf(devices.club, 'ann');
  tablet.put('trees', { ...TREE, addedAt: 30 });
  await settle(school, tablet, home);
  for (const it of [home, school, tablet])
    expect(it.all('trees')).toMatchObject([{ id: 'g', addedAt: 30 }]);
});

test('two members who imported one game each have their own on a shared tablet', async () => {
  const [anns, bens] = [newClub(), newClub()];
  const ann = deviceOf(anns, 'ann');
  const [home, ben] = [
    deviceOf(bens, 'ben'),
    deviceOf(bens, 'ben', ann.stored),
  ];
  for (const it of [ann, home]) {
    it.put('trees', TREE);
    it.put('reviews', REVIEW);
  }
  await settle(ann, home, ben);
  const [{ id }] = ben.all('trees');
  expect(ben.all('reviews')).toMatchObject([{ id }]);
  ben.write('trees', id, 'tablet', 'his');
  await settle(ben, home, ann);
  expect(home.all('trees')).toMatchObject([{ id: 'g', pgn: ' <his>' }]);
  home.remove('g', 20);
  await settle(home, ben, ann);
  expect([ben.all('trees'), ben.all('reviews')]).toEqual([[], []]);
  expect(ann.all('trees')).toMatchObject([{ id: 'g', pgn: '' }]);
  expect([...anns.held.keys()]).toEqual(['trees/g', 'reviews/g']);
});
