// A club game: the arbiter's log, with notes on what the Laws leave to a club.
// It grows by numbered steps, and server and page evolve it alike.
import {
  type Color,
  decide,
  evolve,
  type Game,
  type GameEvent,
  type GameResult,
  replayGame,
  startGame,
  unwrap,
} from 'adoube/rules';
import { decided, ownEnding } from '../../play/decision.ts';
import type { RefusedAttempt } from '../../play/record.ts';
import type { Phrase } from './phrases.ts';
import { type MatchTerms, optionsOf } from './terms.ts';

interface Player {
  readonly id: string;
  readonly name: string;
  /** When the game began. */
  readonly rating: number;
}

export interface Header {
  readonly id: string;
  readonly players: Readonly<Record<Color, Player>>;
  readonly terms: MatchTerms;
  /** By a teacher, for a round of the ladder or of a tournament. */
  readonly isPaired?: boolean | undefined;
  readonly tournamentId?: string | undefined;
}

export type Note =
  | {
      readonly type:
        | 'ask-takeback'
        | 'refuse-takeback'
        | 'ask-rematch'
        /** Claimed against, and so logged as having resigned. */
        | 'left';
      readonly color: Color;
    }
  | { readonly type: 'say'; readonly color: Color; readonly phrase: Phrase }
  | ({ readonly type: 'attempt' } & RefusedAttempt)
  /** With no `color`, the server or the teacher called it off. */
  | { readonly type: 'abort'; readonly color?: Color }
  /** The teacher's result, which stands over the game's own. `null` withdraws it. */
  | {
      readonly type: 'decided';
      readonly result: GameResult | null;
      readonly at: number;
    }
  | { readonly type: 'rated'; readonly ratings: Record<Color, number> }
  | { readonly type: 'rematch'; readonly game: string };

export interface Change {
  readonly events: readonly GameEvent[];
  readonly notes?: readonly Note[] | undefined;
}

/** Stored as it is, and only ever added. */
export interface Step extends Change {
  /** Its place in the game, from 0. */
  readonly n: number;
  /** That of the command behind it, by which a resent one is known. */
  readonly id?: string | undefined;
}

export interface Match extends Header {
  readonly game: Game;
  readonly steps: number;
  readonly notes: readonly Note[];
  /** Who is waiting to hear whether they may take a move back. */
  readonly asksTakeback?: Color | undefined;
  /** Who has said no to that, since the last move. */
  readonly refusedTakeback?: Color | undefined;
}

/** The clock waits for the first move: a player may still be on their way. */
export function firstStep(terms: MatchTerms, now: number): Step {
  const game = startGame(optionsOf(terms), now);
  const pause = unwrap(decide(game, { type: 'pause' }, now));
  return { n: 0, events: [...game.log, ...pause] };
}

export const movesPieces = ({ events }: Change): boolean =>
  events.some(({ type }) => type === 'move' || type === 'takeback');

function takebackAfter(change: Change): Partial<Match> {
  const note = change.notes?.find(({ type }) => type.endsWith('-takeback'));
  if (!note && !movesPieces(change)) return {};
  return {
    asksTakeback: note?.type === 'ask-takeback' ? note.color : undefined,
    refusedTakeback: note?.type === 'refuse-takeback' ? note.color : undefined,
  };
}

export function afterChange(match: Match, change: Change): Match {
  const { events, notes } = change;
  const game = events.reduce(evolve, match.game);
  const decision = notes?.find((it) => it.type === 'decided');
  return {
    ...match,
    game: decision ? decided(game, decision.result, decision.at) : game,
    notes: notes ? [...match.notes, ...notes] : match.notes,
    ...takebackAfter(change),
  };
}

export const afterStep = (match: Match, step: Step): Match => ({
  ...afterChange(match, step),
  steps: step.n + 1,
});

export function matchOf(header: Header, [first, ...rest]: readonly Step[]) {
  const game = unwrap(replayGame(first?.events ?? []));
  return rest.reduce(afterStep, { ...header, game, steps: 1, notes: [] });
}

export function noteIn<T extends Note['type']>({ notes }: Match, type: T) {
  return notes.findLast((it): it is Note & { type: T } => it.type === type);
}

export const isOver = (match: Match): boolean =>
  !!match.game.ending || !!noteIn(match, 'abort');

/** Over, with no result. */
export const isCalledOff = (match: Match): boolean =>
  isOver(match) && !match.game.ending;

/**
 * Nothing, if that result stands already. A page that knows of no decisions
 * must still stop, so a game in play is also noted as called off.
 */
export function decisionOn(
  match: Match,
  result: GameResult | null,
  at: number,
): Change | undefined {
  const { game } = match;
  if ((result ?? ownEnding(game)?.result) === game.ending?.result)
    return undefined;
  const stop: Note[] = isOver(match) ? [] : [{ type: 'abort' }];
  return { events: [], notes: [...stop, { type: 'decided', result, at }] };
}

/** A takeback does not bring the chance to abort back. */
export const haveBothMoved = ({ game }: Match): boolean =>
  game.plies.length > 1 ||
  game.log.some((it) => it.type === 'move' && it.color === 'black');

export const mayCallOff = (match: Match): boolean =>
  !match.isPaired && !haveBothMoved(match);

/** With none begun. The request may since have lapsed. */
export const hasAskedRematch = (match: Match, color: Color): boolean =>
  !noteIn(match, 'rematch') &&
  match.notes.some((it) => it.type === 'ask-rematch' && it.color === color);

export function colorOf({ players }: Header, memberId: string) {
  return (['white', 'black'] as const).find(
    (it) => players[it].id === memberId,
  );
}
