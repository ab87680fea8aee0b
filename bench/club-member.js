// One simulated member of the club, with a socket of their own.
import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { dial, frameOf } from './club-socket.js';

/** @import { Command, ServerMessage } from '../src/club/match/messages.ts' */
/** @import { Step } from '../src/club/match/match.ts' */

const PROTOCOL = 1;
/** Within the limits on sockets and joins from one address. */
const TO_AN_ADDRESS = 100;
const PONG = frameOf('{"type":"pong"}');

let orders = 0;

/** Emits each kind of event and note in their game, and `seated` and `error`. */
export class Member extends EventEmitter {
  #url;
  #localAddress;
  #token = '';
  #game = '';
  #seen = 0;
  /** @type {import('node:net').Socket | undefined} */
  #socket;

  /**
   * @param {string} url
   * @param {number} number
   */
  constructor(url, number) {
    super();
    this.#url = url;
    this.#localAddress = `127.0.1.${1 + Math.floor(number / TO_AN_ADDRESS)}`;
  }

  /**
   * @param {string} name
   * @param {object} body
   */
  async call(name, body) {
    const asking = request(`${this.#url}api/club/${name}`, {
      method: 'POST',
      localAddress: this.#localAddress,
      headers: {
        'content-type': 'application/json',
        'adoube-protocol': PROTOCOL,
        authorization: `Bearer ${this.#token}`,
      },
    });
    const [response] = await once(asking.end(JSON.stringify(body)), 'response');
    const answer = /** @type {Record<string, string>} */ (await json(response));
    if (answer.error) throw new Error(`${name}: ${answer.message}`);
    return answer;
  }

  async join() {
    this.#token = (await this.call('join', { name: 'Player' })).token ?? '';
    const url = new URL('api/club/socket', this.#url);
    this.#socket = await dial(url, this.#localAddress, (text) =>
      this.#hear(JSON.parse(text)),
    );
    this.#socket.on('end', () =>
      this.emit('error', new Error('A socket closed.')),
    );
    this.#send({ type: 'hello', protocol: PROTOCOL, token: this.#token });
  }

  leave() {
    this.#socket?.destroy();
  }

  /** @param {string} game */
  sit(game) {
    if (this.#game) this.#send({ type: 'unwatch', game: this.#game });
    [this.#game, this.#seen] = [game, 0];
    this.#send({ type: 'watch', game, seen: 0 });
    return once(this, 'seated');
  }

  /** @param {Command} command */
  do(command) {
    const id = String(orders++).padStart(24, '0');
    this.#send({ type: 'do', game: this.#game, id, seen: this.#seen, command });
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.write(frameOf(JSON.stringify(message)));
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (message.type === 'ping') this.#socket?.write(PONG);
    else if (message.type === 'unsent' || 'fact' in message)
      this.emit('error', new Error(JSON.stringify(message)));
    else if (message.type === 'steps' && message.game === this.#game) {
      for (const step of message.steps) this.#take(step);
      if (message.header) this.emit('seated');
    }
  }

  /** @param {Step} step */
  #take({ n, events, notes = [] }) {
    if (n !== this.#seen++)
      this.emit('error', new Error('A step came twice, or not at all.'));
    for (const it of [...events, ...notes]) this.emit(it.type, it);
  }
}
