import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SILENCE_MS } from '../limits.ts';
import { decideCommand } from '../match/decide.ts';
import { afterStep, firstStep, matchOf } from '../match/match.ts';
import { CLOSED } from '../match/messages.ts';
import { Link } from './link.ts';
import { RemoteTable } from './table.ts';
import { Watch } from './watch.ts';

const player = (id) => ({ id, name: id, rating: 600 });

/** White's page, with the far end of its socket in the test's hands. */
function sitDown(more = {}) {
  const terms = { isTeaching: true, touchMove: false, dots: true, ...more };
  const players = { white: player('ada'), black: player('ben') };
  const header = { id: 'g', players, terms };
  const first = firstStep(terms, Date.now());
  const wires = [];
  const link = new Link('token', {
    now: Date.now,
    random: () => 0,
    dial(events, key) {
      const [sent, close] = [[], vi.fn()];
      wires.push({ events, key, sent, close });
      return { send: (text) => sent.push(JSON.parse(text)), close };
    },
  });
  const tell = (it) => wires.at(-1).events.message(JSON.stringify(it));
  function greet(steps, now = Date.now()) {
    wires.at(-1).events.open();
    tell({ type: 'ping', now, lag: 0 });
    tell({ type: 'steps', game: 'g', header, steps });
  }
  const watch = new Watch(link, 'g');
  link.open();
  watch.open();
  greet([first]);
  let ids = 0;
  let truth = matchOf(header, [first]);
  const table = new RemoteTable(watch, truth, 'white', () => `id${ids++}`);
  table.open();
  return {
    ...{ link, table, wires, tell, greet },
    move: (move) => table.submit({ type: 'move', move }),
    sans: () => table.state.get().game.plies.map(({ san }) => san),
    orders: () =>
      wires.flatMap((it) => it.sent).filter((it) => it.type === 'do'),
    commit(color, command, id) {
      const { change } = decideCommand(truth, color, command, {
        now: Date.now(),
      });
      const step = { n: truth.steps, id, ...change };
      truth = afterStep(truth, step);
      return { type: 'steps', game: 'g', steps: [step] };
    },
  };
}

const E4 = { type: 'move', move: 'e4' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('a move', () => {
  test('is drawn at once, and only once when it is committed', () => {
    const { move, sans, tell, commit, table } = sitDown();
    move('e4');
    expect(sans()).toEqual(['e4']);
    expect(table.state.get().committed.game.plies).toEqual([]);
    tell(commit('white', E4, 'id0'));
    vi.advanceTimersByTime(5000);
    expect(sans()).toEqual(['e4']);
    expect(table.state.get().isUnsent).toBe(false);
  });

  test('is gone again, with the reason, if the server denies it', () => {
    const { move, sans, tell, table } = sitDown();
    move('e4');
    tell({ type: 'done', game: 'g', id: 'id0', denial: 'Too late.' });
    expect(sans()).toEqual([]);
    expect(table.state.get().denial).toBe('Too late.');
  });

  test('shows as unsent and is sent again, unchanged', () => {
    const { move, orders, tell, table } = sitDown();
    move('e4');
    tell({ type: 'unsent', game: 'g', id: 'id0' });
    expect(table.state.get().isUnsent).toBe(true);
    vi.advanceTimersByTime(1000);
    const order = { type: 'do', game: 'g', id: 'id0', seen: 1, command: E4 };
    expect(orders()).toEqual([order, order]);
  });

  test.each([
    ['is sent again if it was lost', false, 2],
    ['is not sent again if only its answer was lost', true, 1],
  ])('%s', (_, wasCommitted, sendings) => {
    const { move, wires, greet, commit, orders, sans } = sitDown();
    move('e4');
    wires[0].events.close(1006, '');
    vi.advanceTimersByTime(250);
    greet(wasCommitted ? commit('white', E4, 'id0').steps : []);
    expect(orders()).toHaveLength(sendings);
    expect(sans()).toEqual(['e4']);
  });

  test('waits for the touch before it', () => {
    const { table, move, orders, tell, commit } = sitDown({ touchMove: true });
    table.submit({ type: 'touch', color: 'white', square: 'e2' });
    expect(move('d4')).toBeDefined();
    move('e4');
    expect(orders().map(({ id }) => id)).toEqual(['id0']);
    tell(commit('white', { type: 'touch', square: 'e2' }, 'id0'));
    tell(commit('white', { type: 'move', move: 'd4' }, 'id1'));
    expect(orders().at(-1)).toMatchObject({ id: 'id2', seen: 3, command: E4 });
  });

  test('that was tried out of turn is never played after the reply', () => {
    const { move, tell, commit, orders, sans } = sitDown();
    move('e4');
    expect(move('d4').kind).toBe('out-of-turn');
    const [own] = commit('white', E4, 'id0').steps;
    const reply = commit('black', { type: 'move', move: 'e5' });
    tell({ ...reply, steps: [own, ...reply.steps] });
    expect(orders()).toHaveLength(1);
    expect(sans()).toEqual(['e4', 'e5']);
  });
});

describe('the link', () => {
  test('gives a silent server up, and dials again', () => {
    const { link, wires } = sitDown();
    vi.advanceTimersByTime(SILENCE_MS);
    expect(link.state.get().status).toBe('lost');
    vi.advanceTimersByTime(250);
    expect(wires).toHaveLength(2);
  });

  test('does not dial again once signed out', () => {
    const { link, wires } = sitDown();
    wires[0].events.close(CLOSED.signedOut, '');
    vi.advanceTimersByTime(60_000);
    expect([link.state.get().status, wires.length]).toEqual(['signed-out', 1]);
  });

  test('keeps the server’s time, whatever the device’s', () => {
    const { link, tell } = sitDown();
    tell({ type: 'ping', now: 5000, lag: 100 });
    vi.advanceTimersByTime(1000);
    expect(link.now()).toBe(6050);
  });
});

describe('a call to meet', () => {
  const MEET = { type: 'meet', key: 'k' };

  test('changes wires unseen, and a move on its way is sent again', () => {
    const { link, wires, tell, greet, move, orders, sans } = sitDown();
    const states = vi.fn();
    link.state.subscribe(states);
    tell(MEET);
    move('e4');
    const [old, next] = wires;
    expect([old.sent.at(-1).type, next.key]).toEqual(['do', 'k']);
    expect(old.close).not.toHaveBeenCalled();
    greet([]);
    expect(old.close).toHaveBeenCalled();
    old.events.close(1005, '');
    expect(next.sent.map(({ type }) => type).join()).toBe(
      'hello,pong,watch,do',
    );
    expect(orders()[1]).toEqual(orders()[0]);
    tell(MEET);
    expect([wires.length, sans()]).toEqual([2, ['e4']]);
    expect(states).not.toHaveBeenCalled();
  });

  test('that fails leaves the page where it was, with the key for next time', () => {
    const { link, wires, tell } = sitDown();
    tell(MEET);
    tell({ type: 'closing', fact: { kind: 'club-full' } });
    wires[1].events.close(CLOSED.limit, '');
    expect(link.isOpen).toBe(true);
    expect(wires[0].close).not.toHaveBeenCalled();
    wires[0].events.close(1006, '');
    vi.advanceTimersByTime(1000);
    expect(wires.map(({ key }) => key)).toEqual([undefined, 'k', 'k']);
  });
});
