// What has been chosen for a new game. It needs no rules until the game starts.
import type { Position } from 'adoube/rules';
import { type Rung, rungOf, STOCKFISH } from '../../../opponents/ladder.ts';
import type { Coaching, Seat, Setup } from '../../../play/record.ts';
import { nameplateOf } from '../../../play/seats.ts';
import type { Need } from '../../../play/weaning.ts';
import type { ChosenClock } from '../../game/ClockChoice.tsx';
import type { ChosenColor } from '../../game/ColorChoice.tsx';
import type { Odds } from '../../game/OddsChoice.tsx';
import { loadStanding, openGameIn, rivalOf } from '../../game/standing.ts';
import type { PlayedGame } from '../../storage/listings.ts';
import { profile, profileLoaded } from '../../storage/profile.ts';

export type Rules = Pick<
  Setup,
  | 'takebacks'
  | 'touchMove'
  | 'ownPress'
  | 'illegalMoves'
  | 'strictClaims'
  | 'isUnaided'
  | 'keepsScore'
  | 'penaltyMs'
>;

export const FRIENDLY: Rules = { takebacks: true };

export const TOURNAMENT: Rules = {
  touchMove: true,
  ownPress: true,
  illegalMoves: true,
  strictClaims: true,
  isUnaided: true,
};

export const TOURNAMENT_PACE = '900+10';

export interface Choices {
  readonly against: Seat;
  readonly color: ChosenColor;
  readonly clock?: ChosenClock | undefined;
  /** Left out, the coach comes if it is needed. */
  readonly isCoached?: boolean | undefined;
  /** Left out, its helps are those that are needed. */
  readonly helps?: Coaching | undefined;
  readonly isTournament: boolean;
  readonly rules: Rules;
  readonly odds?: Odds | undefined;
  /** The number of a Chess960 start, as it is typed. */
  readonly chess960?: string | undefined;
}

/** What the address asks for. */
export interface Wish {
  readonly position?: Position;
  readonly opponent?: string | null;
  /** Every tournament rule, and a scoresheet. */
  readonly isPractice?: boolean;
}

export const mayBeCoached = ({ against, isTournament }: Choices): boolean =>
  against.kind === 'computer' && !isTournament;

export function coachingIn(choices: Choices, need: Need): Coaching | undefined {
  const { against, isCoached, helps = need.coaching } = choices;
  const isNeeded =
    !need.isWeaned &&
    against.kind === 'computer' &&
    against.opponent !== STOCKFISH.id;
  return mayBeCoached(choices) && (isCoached ?? isNeeded) ? helps : undefined;
}

const seatOf = ({ id }: Rung): Seat => ({ kind: 'computer', opponent: id });

/** Whoever was played last, unless a result has since suggested a computer. */
function likelySeat(last: PlayedGame | undefined, suggested: Rung): Seat {
  if (last?.against.kind === 'friend') return last.against;
  const left = last?.kind === 'unfinished' && nameplateOf(last.against).rung;
  return seatOf(left || suggested);
}

const COLORS = ['white', 'black', 'lots'] as const;

/** The form as it opens: as it was left, with whoever should be played next. */
export async function loadChoices({ position, opponent, isPractice }: Wish) {
  const [standing] = await Promise.all([loadStanding(), profileLoaded]);
  const { games, results } = standing;
  const kept = profile.get().settings.lastGame;
  const suggested = rivalOf(games, results).rung;
  const asked = rungOf(opponent ?? '');
  const pace = isPractice ? TOURNAMENT_PACE : kept?.clock;
  const choices: Choices = {
    against: asked ? seatOf(asked) : likelySeat(games.at(-1), suggested),
    color: position?.turn ?? COLORS.find((it) => it === kept?.color) ?? 'white',
    clock: pace ? (await import('./setup.ts')).clockIn(pace) : undefined,
    isCoached: kept?.isCoached,
    isTournament: !!isPractice,
    rules: isPractice ? { ...TOURNAMENT, keepsScore: true } : FRIENDLY,
  };
  return { standing, suggested, choices, open: await openGameIn(games) };
}
