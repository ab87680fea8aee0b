// One game as the server has committed it, kept up to date.

import { createSignal } from '../../play/signal.ts';
import { afterStep, type Match, matchOf } from '../match/match.ts';
import type { Away, ServerMessage } from '../match/messages.ts';
import { tellDenial } from '../match/tell-denial.ts';
import type { Link, News } from './link.ts';

export interface Sight {
  readonly match?: Match | undefined;
  readonly away: Away;
  /** Why it cannot be watched. */
  readonly denial?: string | undefined;
}

type Steps = Extract<ServerMessage, { type: 'steps' }>;

function withSteps(match: Match | undefined, { header, steps }: Steps) {
  if (!match) return header && matchOf(header, steps);
  return steps.reduce(
    (so, step) => (step.n === so.steps ? afterStep(so, step) : so),
    { ...match, ...header },
  );
}

export class Watch {
  readonly sight = createSignal<Sight>({ away: {} });
  readonly link: Link;
  readonly game: string;

  constructor(link: Link, game: string) {
    this.link = link;
    this.game = game;
  }

  /** The time to read the game's clock at: it waits out the club's outages. */
  readonly now = (): number => {
    const now = this.link.now();
    const clock = this.sight.get().match?.game.clock;
    return clock ? now - this.link.breaks.owed(clock, now) : now;
  };

  /** Gives the way to stop. */
  open(): () => void {
    const unlisten = this.link.listen((news) => this.#hear(news));
    this.#ask();
    return () => {
      unlisten();
      this.link.send({ type: 'unwatch', game: this.game });
    };
  }

  #ask(): void {
    const seen = this.sight.get().match?.steps ?? 0;
    this.link.send({ type: 'watch', game: this.game, seen });
  }

  #hear(news: News): void {
    if (news.type === 'open') this.#ask();
    if (!('game' in news) || news.game !== this.game) return;
    const { match, away } = this.sight.get();
    if (news.type === 'steps')
      this.sight.set({ match: withSteps(match, news), away });
    else if (news.type === 'away') this.sight.set({ match, away: news.away });
    else if (news.type === 'unseen')
      this.sight.set({ away, denial: tellDenial(news.fact, news.denial) });
  }
}
