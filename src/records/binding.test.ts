import { describe, expect, test } from 'vitest';
import {
  isOffered,
  isOwnDevice,
  isVacant,
  learnerOf,
  leaversWhen,
  mayJoin,
} from './binding.ts';
import { newProfile } from './kinds.ts';
import { whoHasTab, withMembership } from './presence.ts';

const learner = (id, more = {}) => ({
  ...newProfile(id),
  name: 'Amy',
  ...more,
});
const member = (id, className) =>
  learner(id, { member: { id: `m-${id}`, className } });
const out = (it) => ({ ...it, isSignedOut: true });

const [amy, otherAmy] = [member('amy', 'Year 4'), member('other', 'Year 5')];
const [mum, dad] = [member('mum', null), member('dad', null)];
const released = member('released', undefined);
const unseenCard = learner('card', { member: {} });
const local = learner('local');
const guest = learner('guest', { name: undefined, isGuest: true });

describe('a member', () => {
  test('is found by id, whatever the names', () => {
    const all = [local, unseenCard, otherAmy, amy];
    expect(learnerOf('m-amy', all)).toBe(amy);
    expect(learnerOf('m-new', all)).toBeUndefined();
    expect(learnerOf(undefined, all)).toBeUndefined();
  });

  test('joins no other member', () => {
    expect(mayJoin(amy, otherAmy)).toBe(false);
    expect(mayJoin(amy, { ...amy, id: 'elsewhere', name: 'A' })).toBe(true);
  });

  test.each([amy, mum, released, unseenCard])(
    'is neither taken nor offered: $id',
    (it) => {
      for (const hasWork of [true, false]) {
        const sitter = { learner: { ...it, name: undefined }, hasWork };
        expect([isVacant(sitter), isOffered(sitter)]).toEqual([false, false]);
      }
    },
  );

  test.each([
    ['a blank learner is taken', { learner: newProfile('a') }, true, false],
    [
      'work is asked about',
      { learner: newProfile('a'), hasWork: true },
      false,
      true,
    ],
    ['so is a namesake', { learner: local }, false, true],
    ['a guest is left for the next', { learner: guest }, false, false],
    [
      'another’s club games are not',
      { learner: local, hasWork: true, wasAnother: true },
      false,
      false,
    ],
  ])('%s', (_, sitter, ...expected) => {
    expect([isVacant(sitter), isOffered(sitter)]).toEqual(expected);
  });
});

describe('a hand-over', () => {
  const all = [amy, mum, dad, released, local, guest];

  test.each([
    ['a pupil signs out', amy, undefined, [amy, mum, dad, released]],
    ['a card comes', guest, amy, [mum, dad, released]],
    ['one comes offline', local, unseenCard, [amy, mum, dad, released]],
    ['an adult signs out', mum, undefined, [amy, mum, released]],
    ['an adult comes', local, dad, [amy, released]],
  ])('%s', (_, from, to, leavers) => {
    expect(leaversWhen(all, from, to)).toEqual(leavers);
  });

  test('a device with a pupil on it is nobody’s own', () => {
    expect(isOwnDevice([mum, released, local])).toBe(true);
    expect(isOwnDevice([mum, out(amy)])).toBe(false);
    expect(isOwnDevice([local, out(amy)])).toBe(false);
    expect(isOwnDevice([local, out(amy)], true)).toBe(true);
    expect(isOwnDevice([otherAmy, out(amy)], true)).toBe(false);
  });

  test.each([
    ['a tab keeps its learner', [local, mum], 'local', 'mum', local],
    ['but not from a pupil', [local, amy], 'local', 'amy', amy],
    ['a guest gives way', [guest, mum], 'guest', 'mum', mum],
    ['so does one who is out', [out(amy), mum], 'amy', 'mum', mum],
    [
      'a sign-out leaves the guest',
      [local, out(amy), guest],
      'amy',
      'amy',
      guest,
    ],
    ['or needs one', [mum, out(amy)], 'amy', 'amy', undefined],
    ['so does a removal', [mum], 'gone', 'gone', undefined],
    ['unless nobody is a member', [local], 'gone', 'gone', local],
    ['nobody was ever chosen', [mum], null, null, mum],
  ])('%s', (_, all, tab, device, expected) => {
    expect(whoHasTab(all, tab, device)).toBe(expected);
  });
});

describe('a membership that an older page kept', () => {
  test.each([
    [{ id: 'm', token: 't', pulled: 3 }, true, false],
    [{ id: 'm', pulled: 3 }, true, true],
    [{ id: 'm', pulled: 3 }, false, false],
  ])('%o binds its learner, once', (kept, isShared, isSignedOut) => {
    const bound = withMembership(local, kept, isShared);
    expect(bound).toEqual({ ...local, member: { id: 'm' }, isSignedOut });
    expect(withMembership(bound, kept, true)).toBe(bound);
  });

  test('the binding outlasts the membership, and any other', () => {
    expect(withMembership(out(amy), undefined, true)).toEqual(out(amy));
    expect(withMembership(amy, { id: 'x', isOut: true }, true)).toEqual(
      out(amy),
    );
  });
});
