import { readFileSync } from 'node:fs';
import { act, parsePgn, replayGame, unwrap } from 'adoube/rules';
import { describe, expect, test } from 'vitest';
import { nameOfLearner } from '../learner/learner.ts';
import { pictureOf, withPicture } from '../learner/picture.ts';
import { createRecord } from '../play/new-record.ts';
import { Intake } from '../study/archive/intake.ts';
import { pgnOfRecord } from '../study/archive/played.ts';
import { edited } from '../study/archive/saved-tree.ts';
import { makeBackup, parseBackup } from './backup.ts';
import { deletionOf } from './deletion.ts';
import { KIND_NAMES, KINDS, newProfile, read, written } from './kinds.ts';
import { restore } from './restore.ts';
import { incoming, outgoing } from './sync.ts';

const sample = (name) => readFileSync(`e2e/samples/${name}.json`, 'utf8');
const learner = (id, name) => ({ ...newProfile(id), ...(name && { name }) });

function played(profileId, moves) {
  const setup = { color: 'white', against: { kind: 'friend' } };
  const record = createRecord(setup, { id: 'g', profileId }, 1e12);
  const { log } = moves
    .split(' ')
    .reduce(
      (game, move) => unwrap(act(game, { type: 'move', move })),
      unwrap(replayGame(record.log)),
    );
  return { ...record, log };
}

const MATE = 'f3 e5 g4 Qh4';

const imported = (profileId, pgn, at = 5) =>
  new Intake({ profileId, trees: [], played: [], taken: [] }, pgn, at).take(
    parsePgn(pgn)[0],
  );

const noted = (tree, note) =>
  edited(tree, { ...parsePgn(tree.pgn)[0].tree(), comments: [note] }, note);

function restoreOnce(text, stored) {
  const device = {
    stored,
    currentId: stored.profiles[0].id,
    now: 99,
  };
  const { edits, restored } = restore(parseBackup(text), device);
  const now = { ...stored };
  for (const { name, id, record } of edits)
    now[name] = [
      ...(now[name] ?? []).filter((it) => it.id !== id),
      ...(record ? [written(name, record)] : []),
    ];
  return { now, edits, restored };
}

/** Every restore is done twice, and the second must change nothing. */
function restoring(backup, stored) {
  const text = typeof backup === 'string' ? backup : makeBackup(backup, 1);
  const { now, restored } = restoreOnce(text, stored);
  const owner = now.profiles.find(({ id }) => id === stored.profiles[0].id);
  const profiles = [owner, ...now.profiles.filter((it) => it !== owner)];
  expect(restoreOnce(text, { ...now, profiles }).edits).toEqual([]);
  return { ...now, profiles, restored };
}

const idsOf = (records = []) => records.map(({ id }) => id).sort();
const step = (profileId) => ({
  version: 1,
  id: `s-${profileId}`,
  profileId,
  step: 'rook/one',
  result: 'solved',
  at: 1,
});

describe('versions', () => {
  test.each(KIND_NAMES)(
    '%s has a migration from each older version',
    (name) => {
      const { version, migrations = {} } = KINDS[name];
      expect(Object.keys(migrations)).toHaveLength(version - 1);
    },
  );

  test.each([1, 2, 3, 4, 5])(
    'a backup in version %i restores whole',
    (version) => {
      const text = sample(`backup-v${version}`);
      const now = restoring(text, { profiles: [learner('new')] });
      for (const name of KIND_NAMES.filter((it) => it !== 'profiles')) {
        const own = (records = []) =>
          records.map(({ profileId: _, version: __, ...rest }) => rest);
        expect(own(now[name])).toEqual(own(JSON.parse(text)[name]));
      }
    },
  );

  test('the latest sample has a record of every kind, in its latest version', () => {
    const latest = JSON.parse(
      sample(`backup-v${JSON.parse(makeBackup({}, 0)).version}`),
    );
    for (const name of KIND_NAMES)
      expect(latest[name][0].version).toBe(KINDS[name].version);
  });

  test('a profile of version 2 keeps its settings', () => {
    const settings = { dots: false, sound: true, theme: 'dark' };
    const kept = { id: 'a', name: 'Ada', aliases: ['b'], settings };
    expect(read('profiles', { ...kept, version: 2 })).toEqual({
      ...kept,
      version: 4,
    });
  });

  test('a game is written in version 1, unless it needs what a later one allows', () => {
    const first = JSON.parse(sample('game-v1'));
    const game = read('games', first);
    expect(game).toEqual({ ...first, version: 3 });
    expect(written('games', game)).toEqual(first);
    const takenBack = { ...game, log: [...game.log, { type: 'takeback' }] };
    expect(written('games', takenBack).version).toBe(2);
    const { body } = outgoing('games', { ...game, absent: 'white' });
    expect(JSON.parse(body)).toMatchObject({ version: 2, absent: 'white' });
    expect(written('games', { ...game, decisions: 1 }).version).toBe(3);
    expect(read('games', { ...first, version: 4 })).toBeUndefined();
  });

  test.each([
    [(it) => it.slice(0, -40), { kind: 'cut-short' }],
    [(it) => it.replace('"version": 3', '"version": 6'), { kind: 'newer' }],
    [(it) => it.replace('"deletions"', '"other"'), { kind: 'part-missing' }],
    [
      (it) => it.replace('"e2e4"', '"e2e5"'),
      { kind: 'damaged', of: 'games', number: 1 },
    ],
    [() => '1. e4 *', { kind: 'foreign' }],
  ])('a faulty backup is refused whole: %#', (spoil, fault) => {
    expect(parseBackup(spoil(sample('backup-v3')))).toEqual(fault);
  });

  test('a record that cannot be read is backed up, and blocks no restore', () => {
    const backup = {
      profiles: [learner('a')],
      games: [{ version: 9, id: 'x' }],
    };
    expect(JSON.parse(makeBackup(backup, 0)).unreadable).toEqual(backup.games);
    expect(restoring(backup, backup).restored.unreadable).toBe(1);
  });
});

test('a damaged set is left in the backup, and keeps no other from being restored', () => {
  const set = { version: 1, profileId: 'a', title: 'Forks', edits: {}, at: 1 };
  const sound = { ...set, id: 's', items: [{ id: 'i', name: 'rook/corner' }] };
  const damaged = { ...set, id: 'd', items: [{ id: 'i', fen: 3 }] };
  const profiles = [learner('a')];
  const now = restoring({ profiles, sets: [damaged, sound] }, { profiles });
  expect(now.sets).toEqual([sound]);
  expect(now.restored).toMatchObject({ counts: { sets: 1 }, unreadable: 1 });
});

describe('a tournament', () => {
  const { profiles, tournaments } = JSON.parse(sample('backup-v5'));
  const [kept] = tournaments;
  const { rounds, players } = kept.tournament;
  const device = (...tournaments) => ({ profiles, tournaments });
  const altered = (changes, sitting = 'x') => ({
    ...kept,
    tournament: { ...kept.tournament, ...changes },
    edits: { ...kept.edits, [sitting]: 1 },
  });

  test('is kept as the later copy, or as both if they went different ways', () => {
    const [one, other] = [altered({ name: 'A' }), altered({ name: 'B' }, 'y')];
    expect(restoring(device(kept), device(one)).tournaments).toEqual([one]);
    expect(restoring(device(one), device(kept)).tournaments).toEqual([one]);
    expect(restoring(device(other), device(one)).tournaments).toEqual([
      one,
      { ...other, id: `${kept.id}-copy` },
    ]);
  });

  test.each([
    { rounds: 3 },
    { system: 'knockout' },
    { players: players.slice(1) },
    { players: [...players, players[0]] },
    { rounds: [{ ...rounds[0], bye: 'a' }] },
    { rounds: [{ ...rounds[0], startedAt: null }, rounds[0]] },
  ])('that is damaged keeps no other from being restored: %#', (changes) => {
    const damaged = { ...altered(changes), id: 'd' };
    const now = restoring(device(damaged, kept), device());
    expect([now.tournaments, now.restored.unreadable]).toEqual([[kept], 1]);
  });
});

describe('learners', () => {
  const two = {
    profiles: [learner('a'), learner('b', 'Bea')],
    trees: [imported('a', '1. e4 *')],
    progress: [step('b')],
  };

  test('an empty device takes the first, and adds the second', () => {
    const now = restoring(two, { profiles: [learner('new')] });
    expect(idsOf(now.profiles)).toEqual(['b', 'new']);
    expect(now.trees).toMatchObject([{ profileId: 'new' }]);
  });

  test('a used device adds both, and tells them apart from its own', () => {
    const now = restoring(two, {
      profiles: [learner('me')],
      progress: [step('me')],
    });
    expect(now.restored.learners).toMatchObject([
      { name: 'Me 2' },
      { name: 'Bea' },
    ]);
    expect(now.trees).toMatchObject([{ profileId: 'a' }]);
  });

  test('someone restored without their id is known by their work', () => {
    const here = {
      profiles: [learner('b', 'Bea'), learner('y')],
      trees: [{ ...two.trees[0], profileId: 'y' }],
    };
    const now = restoring(two, here);
    expect([idsOf(now.profiles), now.trees]).toEqual([['b', 'y'], here.trees]);
  });

  test('two who imported one game stay two, each with it', () => {
    const now = restoring(two, {
      profiles: [learner('c', 'Cy')],
      trees: [imported('c', '1. e4 *', 7)],
    });
    expect(now.trees.map(({ profileId }) => profileId)).toEqual(['c', 'a']);
  });

  test('the theme comes back, but a setting chosen here stays', () => {
    const withSettings = (settings) => ({
      profiles: [
        { ...learner('a'), settings: { dots: true, sound: true, ...settings } },
      ],
    });
    const now = restoring(
      withSettings({ theme: 'dark', letters: 'French' }),
      withSettings({ letters: 'German' }),
    );
    expect(now.profiles[0].settings).toMatchObject({
      theme: 'dark',
      letters: 'German',
    });
  });
});

describe('members', () => {
  const amy = (id, memberId, more = {}) => ({
    ...learner(id, 'Amy'),
    member: { id: memberId, className: 'Year 4' },
    ...more,
  });
  const holding = (profile, ...steps) => ({
    profiles: [profile],
    progress: steps.map((it) => ({ ...step(it), profileId: profile.id })),
  });
  /** Each learner's member, with the steps that are theirs. */
  const workIn = ({ profiles, progress }) =>
    profiles.map(({ id, member }) => [
      member?.id,
      ...idsOf(progress.filter(({ profileId }) => profileId === id)),
    ]);

  test.each([
    ['a name', amy('b', 'two')],
    ['an id', amy('a', 'two')],
    ['an alias', amy('b', 'two', { aliases: ['a'] })],
  ])('two stay two, though they share %s and some work', (_, theirs) => {
    const now = restoring(holding(theirs, 1, 2), holding(amy('a', 'one'), 1));
    expect(workIn(now)).toEqual([
      ['one', 's-1'],
      ['two', 's-2'],
    ]);
  });

  test.each([
    [learner('b', 'Amy'), learner('a', 'Amy')],
    [learner('b', 'Amy'), amy('a', 'one')],
    [learner('b'), amy('a', 'one')],
    [amy('b', 'two'), learner('a', 'Amy')],
    [amy('b', 'two', { name: undefined }), learner('a')],
  ])('neither a name nor the lack of one joins two: %#', (theirs, own) => {
    expect(workIn(restoring(holding(theirs, 2), holding(own, 1)))).toEqual([
      [own.member?.id, 's-1'],
      [theirs.member?.id, 's-2'],
    ]);
  });

  test('one member is one learner, and stays signed out', () => {
    const now = restoring(
      holding(amy('b', 'one', { name: 'Amelia' }), 2),
      holding(amy('a', 'one', { isSignedOut: true }), 1),
    );
    expect(workIn(now)).toEqual([['one', 's-1', 's-2']]);
    expect(now.profiles[0].isSignedOut).toBe(true);
  });

  test('a new device keeps the binding, and the lock', () => {
    const blank = holding(learner('new'));
    const backup = holding(amy('a', 'one'), 1);
    backup.profiles.unshift({ ...learner('guest'), isGuest: true });
    const open = restoring(backup, blank);
    expect(workIn(open)).toEqual([['one', 's-1']]);
    const locked = amy('a', 'one', { isSignedOut: true });
    expect(restoring(holding(locked, 1), blank).profiles).toEqual([
      learner('new'),
      locked,
    ]);
  });

  test('a pupil comes locked to a tablet that has pupils', () => {
    const { profiles } = restoring(
      holding(amy('b', 'two'), 2),
      holding(amy('a', 'one'), 1),
    );
    expect(profiles.map((it) => !!it.isSignedOut)).toEqual([false, true]);
  });

  test('work that names nobody goes to no member', () => {
    const backup = { profiles: [amy('a', 'one')], progress: [step('gone')] };
    expect(workIn(restoring(backup, holding(amy('a', 'one'))))).toEqual([
      ['one'],
      [undefined, 's-gone'],
    ]);
  });
});

describe('practice', () => {
  const { mistakes, practice } = JSON.parse(sample('backup-v3'));
  const [set, drop, attempt] = practice;
  const { id, profileId } = mistakes[0];
  const profiles = [learner(profileId)];

  const stamp = { version: 3, profileId, at: 5 };
  const later = [
    { ...set, profileId },
    { ...stamp, id: 'placed', kind: 'placement', rating: 1200 },
  ];

  test('each is written in the oldest version that can hold it', () => {
    for (const it of [attempt, drop, ...later])
      expect(written('practice', read('practice', it))).toEqual(it);
  });

  test('a set and a placement sync, and come back from a backup', () => {
    for (const it of later) {
      const sent = incoming(it.id, outgoing('practice', it).body);
      expect({ ...read('practice', sent), profileId }).toEqual(it);
    }
    const now = restoring({ profiles }, { profiles, practice: later });
    expect(now.practice).toEqual(later);
  });

  test('no restore brings back a position of the side that was given up', () => {
    const deletion = { ...deletionOf('mistakes', id, undefined, 5), profileId };
    const before = { profiles, mistakes };
    const after = { profiles, deletions: [deletion] };
    for (const now of [restoring(before, after), restoring(after, before)])
      expect([idsOf(now.mistakes), now.deletions]).toEqual([[], [deletion]]);
  });
});

describe('games', () => {
  const of = (id, records) => ({ profiles: [learner(id)], ...records });
  const plain = imported('a', '1. e4 *');

  test('of two versions, the later is kept', () => {
    const early = of('a', { games: [played('a', 'e4')], trees: [plain] });
    const late = of('a', {
      games: [played('a', 'e4 e5')],
      trees: [noted(plain, 'Good')],
    });
    for (const now of [restoring(early, late), restoring(late, early)])
      expect(now).toMatchObject({
        games: [{ log: { length: 3 } }],
        trees: late.trees,
      });
  });

  test('versions that went different ways both stay, each with its review', () => {
    const review = { version: 1, id: 'g', profileId: 'a', line: '', moves: [] };
    const way = (move) =>
      of('a', {
        games: [played('a', move)],
        trees: [noted(plain, move)],
        reviews: [{ ...review, lesson: move }],
      });
    const now = restoring(way('d4'), way('e4'));
    expect(idsOf(now.games)).toEqual(['g', 'g-copy']);
    expect(now.trees).toHaveLength(2);
    expect(now.reviews).toMatchObject([
      { lesson: 'e4' },
      { id: 'g-copy', lesson: 'd4' },
    ]);
  });

  test('an unreadable record is never overwritten', () => {
    const newer = { version: 9, id: 'g' };
    const now = restoring(
      of('a', { games: [played('a', 'e4')] }),
      of('a', { games: [newer] }),
    );
    expect(now.games).toMatchObject([newer, { id: 'g-copy' }]);
  });

  test.each([MATE, 'f3 e5'])(
    'one exported after %s and imported elsewhere is not doubled',
    (moves) => {
      const source = of('a', { games: [played('a', MATE)] });
      const elsewhere = of('b', {
        trees: [imported('b', pgnOfRecord(played('a', moves)))],
      });
      for (const now of [
        restoring(source, elsewhere),
        restoring(elsewhere, source),
      ])
        expect([idsOf(now.games), idsOf(now.trees)]).toEqual([['g'], []]);
    },
  );

  test('notes on the import become the notes on the game', () => {
    const game = played('a', MATE);
    const source = of('a', { games: [game] });
    const elsewhere = of('b', {
      trees: [noted(imported('b', pgnOfRecord(game)), 'Ouch')],
    });
    for (const now of [
      restoring(source, elsewhere),
      restoring(elsewhere, source),
    ])
      expect(now.trees).toMatchObject([
        { id: 'g', origin: 'played', pgn: elsewhere.trees[0].pgn },
      ]);
  });

  test('nor is an annotated game doubled', () => {
    const tree = noted(plain, 'Good');
    const now = restoring(
      of('a', { trees: [tree] }),
      of('b', { trees: [imported('b', tree.pgn)] }),
    );
    expect(idsOf(now.trees)).toEqual([tree.id]);
  });

  test('a restore brings a deleted game back, and deletes none', () => {
    const kept = of('a', { games: [played('a', MATE)] });
    const deleted = of('a', {
      deletions: [
        { ...deletionOf('games', 'g', undefined, 500), profileId: 'a' },
      ],
    });
    for (const now of [restoring(kept, deleted), restoring(deleted, kept)])
      expect(now).toMatchObject({
        games: [{ id: 'g' }],
        deletions: [{ isUndone: true, at: 501 }],
      });
    expect(restoring(kept, deleted).restored.undeleted).toBe(1);
  });
});

describe('pictures', () => {
  const owl = (id, name) => withPicture(learner(id, name), 'owl');

  test.each([owl('a', 'Ada'), learner('a', 'Ada'), learner('a')])(
    'a new device shows the picture in the backup, chosen or not: %#',
    (theirs) => {
      const blank = learner('b');
      expect(pictureOf(blank)).not.toBe(pictureOf(theirs));
      const now = restoring({ profiles: [theirs] }, { profiles: [blank] });
      expect(now.profiles.map(pictureOf)).toEqual([pictureOf(theirs)]);
    },
  );

  test('a learner who is here already keeps the picture that they know', () => {
    const ada = learner('b', 'Ada');
    const now = restoring(
      { profiles: [{ ...learner('a', 'Ada'), aliases: ['b'] }] },
      { profiles: [ada] },
    );
    expect(now.profiles.map(pictureOf)).toEqual([pictureOf(ada)]);
  });

  test('two children who both go by Owl stay two', () => {
    const { profiles } = restoring(
      { profiles: [owl('a'), withPicture(learner('c'), 'bee')] },
      { profiles: [owl('b')], progress: [step('b')] },
    );
    expect(profiles.map(nameOfLearner)).toEqual(['Owl', 'Owl 2', 'Bee']);
  });
});
