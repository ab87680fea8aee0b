// What has been chosen for a new game. It needs no rules until the game starts.
import type { Position } from 'adoube/rules';
import { STOCKFISH } from '../../../opponents/ladder.ts';
import type { Coaching, Seat, Setup } from '../../../play/record.ts';
import type { Need } from '../../../play/weaning.ts';
import type { ChosenClock } from '../../game/ClockChoice.tsx';
import type { ChosenColor } from '../../game/ColorChoice.tsx';
import type { Odds } from '../../game/OddsChoice.tsx';
import type { Standing } from '../../game/standing.ts';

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

/** What each part of the form is given. */
export interface Choosing {
  choices: Choices;
  standing: Standing;
  position: Position | undefined;
  onChange(changes: Partial<Choices>): void;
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
