import { timeLeft } from 'adoube/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GONE_MS, PING_MS } from '../../club/limits.ts';
import { cuttable } from '../test/outage.ts';
import { startStillClub } from '../test/still-club.ts';
import { freshPlace, onBothStores } from '../test/stores.ts';
import { MINUTE, newGame, play } from '../test/visitor.ts';

const CUT_OFF = 1006;

const health = async ({ url }) => (await fetch(`${url}health`)).status;
const left = ({ match }, color) =>
  timeLeft(match.game.clock, color, Date.now());

async function started(place) {
  const club = await startStillClub(place);
  onTestFinished(club.stop);
  return club;
}

onBothStores((store) => {
  test('while nothing can be committed, a move is unsent and no flag falls', async () => {
    const line = await cuttable(await freshPlace(store));
    const club = await started(line.place);
    const timeControl = { mainMs: 3000, incrementMs: 0 };
    const it = await newGame(club.url, { timeControl });
    await play(it, 'e4 e5');
    expect(await health(club)).toBe(200);

    await line.cut();
    const order = it.white.order({ type: 'move', move: 'Nf3' });
    expect((await it.white.submit(order)).type).toBe('unsent');
    expect(await health(club)).toBe(503);
    expect((await it.ann.ask('stopWaiting')).error).toBe('unavailable');
    const from = club.pulse.beatAt;
    const toldOf = (to) =>
      it.black.until(({ heard }) =>
        heard.some(({ outage }) => outage?.from === from && outage.to === to),
      );
    await toldOf(undefined);
    vi.setSystemTime(Date.now() + 5000);
    expect((await it.white.submit(order)).type).toBe('unsent');
    expect([it.white.moves, it.black.moves]).toEqual(['e4 e5', 'e4 e5']);

    line.mend();
    await expect
      .poll(() => it.white.submit(order), { timeout: 30_000 })
      .toEqual({ type: 'done', game: it.id, id: order.id });
    await toldOf(club.pulse.outages.at(-1).to);
    await play(it, 'Nc6');
    expect(it.black.moves).toBe('e4 e5 Nf3 Nc6');
    expect(left(it.black, 'white')).toBe(3000);
    await expect.poll(() => health(club), { timeout: 30_000 }).toBe(200);
    const reloaded = await it.ben.open(it.id);
    expect(reloaded.moves).toBe('e4 e5 Nf3 Nc6');
  });

  test('time with no server costs nobody their clock or their game', async () => {
    const place = await freshPlace(store);
    const first = await startStillClub(place);
    const it = await newGame(first.url, { timeControl: MINUTE });
    await play(it, 'e4 e5');
    await first.pass(20_000);
    await first.stop();
    expect((await it.white.closed).reason).toMatch(/stopping/);

    vi.setSystemTime(Date.now() + 10 * GONE_MS);
    const second = await started(place);
    expect(second.teacherKey).toBeUndefined();
    const white = await it.ann.at(second.url).open(it.id);
    expect(await white.do('claim-win')).toMatch(/may still come back/);
    await white.move('Nf3');
    expect(left(white, 'white')).toBe(40_000);
  });

  test('a silent page is dropped, and its opponent is told', async () => {
    const club = await started(await freshPlace(store));
    const it = await newGame(club.url);
    await it.black.close();
    await it.white.until(({ away }) => away.black);
    // Only the next socket's pings are hurried.
    const timers = vi.spyOn(globalThis, 'setInterval');
    const silent = await it.ben.open(it.id);
    await it.white.until(({ away }) => !away.black);
    silent.answersPings = false;
    await silent.do('say', { phrase: 'hello' });
    const [ping, every] = timers.mock.calls.find(([, ms]) => ms === PING_MS);
    timers.mockRestore();
    // At worst, the last ping came just too early to notice.
    await club.pass(15_000 - every);
    ping();
    expect((await silent.closed).code).toBe(CUT_OFF);
    const white = await it.ann.open(it.id);
    await white.until(({ away }) => away?.black);
  });
});
