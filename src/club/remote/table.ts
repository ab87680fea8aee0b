// One player's side of a club game. What they do is drawn at once, on top of
// what the server has committed, and is gone again if the server denies it.

import {
  type Color,
  type GameAction,
  makeFen,
  opposite,
  type Refusal,
} from 'adoube/rules';
import type { RefusedAttempt } from '../../play/record.ts';
import { createSignal, type Signal } from '../../play/signal.ts';
import type { Seated, TableState } from '../../play/table.ts';
import { decideCommand } from '../match/decide.ts';
import { afterChange, type Match } from '../match/match.ts';
import type { Command } from '../match/messages.ts';
import { recordOf } from '../match/record.ts';
import { tellDenial } from '../match/tell-denial.ts';
import { fits, type Order, Outbox } from './outbox.ts';
import type { Watch } from './watch.ts';

export interface RemoteState extends TableState {
  /** With the player's own commands, committed or not. */
  readonly match: Match;
  readonly committed: Match;
  readonly opponentLeftAt: number | undefined;
  readonly isUnsent: boolean;
  /** Why the last command came to nothing. */
  readonly denial: string | undefined;
}

/** The rest belong to a clock that is pressed by hand, or to the server. */
function commandFor(action: GameAction): Command | undefined {
  switch (action.type) {
    case 'move':
      return { type: 'move', move: action.move };
    case 'claim':
      return { type: 'claim', move: action.move };
    case 'touch':
      return { type: 'touch', square: action.square, to: action.to };
    case 'offer':
    case 'accept':
    case 'decline':
    case 'adjust':
    case 'resign':
    case 'takeback':
      return { type: action.type };
    default:
      return undefined;
  }
}

export class RemoteTable implements Seated {
  readonly state: Signal<RemoteState>;
  readonly color: Color;
  readonly #watch: Watch;
  readonly #outbox: Outbox;
  readonly #newId: () => string;
  #committed: Match;
  #attempts: readonly RefusedAttempt[] = [];

  constructor(watch: Watch, match: Match, color: Color, newId: () => string) {
    this.color = color;
    this.#watch = watch;
    this.#committed = match;
    this.#newId = newId;
    this.#outbox = new Outbox(watch, () => this.#show());
    this.state = createSignal(this.#stateWith(undefined));
  }

  readonly now = (): number => this.#watch.now();

  /** After its watch, which must hear each step first. Gives the way to close. */
  open(): () => void {
    const unlisten = this.#watch.link.listen((news) => {
      if (!('game' in news) || news.game !== this.#watch.game) return;
      const denial = this.#outbox.hear(news);
      this.#show(news.type === 'away' ? this.state.get().denial : denial);
    });
    this.#show();
    return () => {
      unlisten();
      this.#outbox.close();
    };
  }

  submit(action: GameAction): Refusal | undefined {
    const command = commandFor(action);
    return command && this.order(command);
  }

  order(command: Command): Refusal | undefined {
    const { match, opponentLeftAt } = this.state.get();
    const at = this.now();
    const { change, ruling, denial } = decideCommand(
      match,
      this.color,
      command,
      { now: at, opponentLeftAt },
    );
    const [note] = change?.notes ?? [];
    if (note?.type === 'attempt') this.#attempts = [...this.#attempts, note];
    const fen = makeFen(match.game.position);
    const order = { id: this.#newId(), command, at, fen, isRefused: !!ruling };
    if (change) this.#outbox.add(order);
    this.#show(denial && tellDenial(denial));
    return ruling;
  }

  /** A flag is the server's to call: the move may yet be allowed its lag. */
  #foresee(match: Match, order: Order): Match {
    if (order.isRefused || !fits(order, match)) return match;
    const { change } = decideCommand(match, this.color, order.command, {
      now: order.at,
    });
    const isFlag = change?.events.some(({ type }) => type === 'flag');
    return change && !isFlag ? afterChange(match, change) : match;
  }

  #stateWith(denial: string | undefined): RemoteState {
    const { match: latest, away } = this.#watch.sight.get();
    const committed = latest ?? this.#committed;
    this.#committed = committed;
    const waiting = this.#outbox.orders;
    const match = waiting.reduce((so, it) => this.#foresee(so, it), committed);
    return {
      match,
      committed,
      game: match.game,
      record: { ...recordOf(match, this.color), attempts: this.#attempts },
      opponentLeftAt: away[opposite(this.color)],
      isUnsent: this.#outbox.isLate && waiting.some((it) => !it.isRefused),
      denial,
      stalled: false,
      unsaved: false,
    };
  }

  #show(denial?: string): void {
    this.state.set(this.#stateWith(denial));
  }
}
