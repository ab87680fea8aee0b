// Rated games, each moving every two seconds, timed until the opponent has the move.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Member } from './club-member.js';
import { seededGames } from './games.js';
import { adoube } from './libraries.js';

/** @import { Move } from 'adoube/rules' */

const MOVE_MS = 2000;
const SEATED_AT_ONCE = 150;
const TERMS = {
  timeControl: { mainMs: 600_000, incrementMs: 5000 },
  ...{ isTeaching: false, touchMove: false, dots: true },
};

/**
 * As a page sends them, and with no game that ends by itself.
 * @param {number} plies
 */
export function linesOf(plies) {
  return seededGames(plies).flatMap((sans) => {
    let game = adoube.startGame({}, 0);
    for (const move of sans) {
      game = adoube.unwrap(adoube.act(game, { type: 'move', move }, 0));
      if (game.ending) return [];
    }
    return [game.plies.map(({ move }) => move)];
  });
}

/** Two members, who play one line over and over, with a rematch between. */
class Pair {
  #white;
  #black;
  #line;
  #ply = 0;
  #unheard = 0;
  /** @type {((wait: Promise<void> | void) => void) | undefined} */
  #onMoved;
  #onSeen = () => {};

  /**
   * @param {Member} white
   * @param {Member} black
   * @param {Move[]} line
   */
  constructor(white, black, line) {
    this.#white = white;
    this.#black = black;
    this.#line = line;
    for (const member of [white, black])
      member.on('move', ({ color }) => {
        if ((color === 'white') !== (member === this.#white)) this.#onSeen();
        if (--this.#unheard > 0) return;
        const isLast = this.#ply === this.#line.length;
        this.#onMoved?.(isLast ? this.#playAgain() : undefined);
      });
  }

  async sit() {
    const [white, black] = [this.#white, this.#black];
    await Promise.all([white.join(), black.join()]);
    const invite = await white.call('invite', { terms: TERMS, color: 'white' });
    const { gameId = '' } = await black.call('acceptInvite', invite);
    await Promise.all([white.sit(gameId), black.sit(gameId)]);
  }

  /** Resolves when the next move may be made. */
  move(onSeen = () => {}) {
    const mover = this.#ply % 2 ? this.#black : this.#white;
    [this.#unheard, this.#onSeen] = [2, onSeen];
    mover.do({ type: 'move', move: this.#line[this.#ply++] ?? '' });
    return new Promise((resolve) => {
      this.#onMoved = resolve;
    });
  }

  leave() {
    this.#white.leave();
    this.#black.leave();
  }

  async #playAgain() {
    const both = [this.#white, this.#black];
    this.#white.do({ type: 'resign' });
    await Promise.all(both.map((it) => once(it, 'end')));
    await Promise.all(
      both.map(async (member) => {
        member.do({ type: 'rematch' });
        const [{ game }] = await once(member, 'rematch');
        await member.sit(game);
      }),
    );
    [this.#white, this.#black, this.#ply] = [this.#black, this.#white, 0];
  }
}

/**
 * Each game is hurried on to a ply of its own. So games of every length are
 * open from the first second, and some are ending all the time.
 * @param {{ urls: string[], games: number, lines: Move[][], isSplit: boolean }} club
 */
export async function seat({ urls, games, lines, isSplit }) {
  /** @type {Pair[]} */
  const pairs = [];
  /** @type {(server: number, n: number) => Member} */
  const member = (server, n) => new Member(urls[server % urls.length] ?? '', n);
  async function keepSeating() {
    for (let i = pairs.length; i < games; i = pairs.length) {
      const line = lines[i % lines.length] ?? [];
      const black = member(isSplit ? i + 1 : i, 2 * i + 1);
      const pair = new Pair(member(i, 2 * i), black, line);
      pairs.push(pair);
      await pair.sit();
      for (let ply = (i * 37) % line.length; ply > 0; ply--) await pair.move();
    }
  }
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, keepSeating));
  return pairs;
}

/**
 * A wait runs from when the move was due, so that falling behind cannot hide
 * it. `lateness` is the generator's own share: how long after that it looked.
 * @param {Pair[]} pairs
 * @param {number} ms
 */
export async function play(pairs, ms) {
  /** @type {{ waits: number[], lateness: number[] }} */
  const { waits, lateness } = { waits: [], lateness: [] };
  const turns = pairs.map(() => Promise.resolve());
  const [from, apart] = [performance.now(), MOVE_MS / pairs.length];
  for (let n = 0; n * apart < ms; n++) {
    const [i, due] = [n % pairs.length, from + n * apart];
    while (performance.now() < due) await sleep(due - performance.now());
    lateness.push(performance.now() - due);
    const onSeen = () => void waits.push(performance.now() - due);
    turns[i] = turns[i]?.then(() => pairs[i]?.move(onSeen)) ?? Promise.reject();
  }
  await Promise.all(turns);
  return { waits, lateness };
}
