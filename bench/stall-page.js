// A member's open page: its calls, and its socket.
import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import WebSocket from 'ws';

/** @import { Answers } from '../src/club/answers.ts' */
/** @import { Command, ServerMessage } from '../src/club/match/messages.ts' */

let pages = 0;

/** Emits each message under its type. */
export class Page extends EventEmitter {
  /** How many calls all pages are waiting for. */
  static asking = 0;
  #url;
  #localAddress = `127.0.2.${1 + (pages++ % 250)}`;
  #token = '';
  /** @type {WebSocket | undefined} */
  #socket;
  /** The steps that it has of each game that it watches. */
  seen = /** @type {Map<string, number>} */ (new Map());

  /** @param {string} url */
  constructor(url) {
    super();
    this.#url = url;
  }

  /**
   * @template {keyof Answers} C
   * @param {C} name
   * @returns {Promise<Answers[C]>}
   */
  async call(name, body = {}) {
    const asking = request(`${this.#url}api/club/${name}`, {
      method: 'POST',
      localAddress: this.#localAddress,
      headers: {
        'content-type': 'application/json',
        'accept-encoding': 'gzip',
        'adoube-protocol': 1,
        authorization: `Bearer ${this.#token}`,
      },
    });
    Page.asking++;
    const [response] = await once(asking.end(JSON.stringify(body)), 'response');
    const bytes = await buffer(response);
    Page.asking--;
    const isPacked = response.headers['content-encoding'];
    const answer = JSON.parse(String(isPacked ? gunzipSync(bytes) : bytes));
    if (!answer.error) return answer;
    throw new Error(`${name}: ${answer.message}`, { cause: answer.error });
  }

  /** With no `code`, as a new member. @param {string} [code] */
  async open(code) {
    const { token } = await (code
      ? this.call('signIn', { code })
      : this.call('join', { name: 'Player' }));
    this.#token = token;
    this.#socket = new WebSocket(`${this.#url}api/club/socket`, {
      localAddress: this.#localAddress,
    }).on('message', (data) => this.#hear(JSON.parse(String(data))));
    await once(this.#socket, 'open');
    this.#send({ type: 'hello', protocol: 1, token, syncs: true });
    await once(this, 'ping');
    return this;
  }

  /** @param {string} game */
  watch(game) {
    if (!this.seen.has(game)) this.#send({ type: 'watch', game, seen: 0 });
    this.seen.set(game, this.seen.get(game) ?? 0);
  }

  /** @param {string} game */
  unwatch(game) {
    if (this.seen.delete(game)) this.#send({ type: 'unwatch', game });
  }

  /** @param {string} game @param {number} count */
  async hasSteps(game, count) {
    while ((this.seen.get(game) ?? 0) < count) await once(this, 'steps');
  }

  /** @param {string} game @param {Command} command */
  do(game, command) {
    const [id, seen] = [crypto.randomUUID(), this.seen.get(game)];
    this.#send({ type: 'do', game, id, seen, command });
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (message.type === 'ping') this.#send({ type: 'pong' });
    if (message.type === 'unsent' || (message.type === 'done' && message.fact))
      throw new Error(JSON.stringify(message));
    const last = message.type === 'steps' && message.steps.at(-1);
    if (last && this.seen.has(message.game))
      this.seen.set(message.game, last.n + 1);
    this.emit(message.type, message);
  }
}
