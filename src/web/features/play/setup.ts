// From the choices to a game, by the rules.
import {
  type Color,
  makeTimeControl,
  opposite,
  type Position,
  parseTimeControl,
  startingPosition,
} from 'adoube/rules';
import { withOdds } from '../../../play/odds.ts';
import type { Setup } from '../../../play/record.ts';
import type { Need } from '../../../play/weaning.ts';
import { numberedStart } from '../../game/Chess960Field.tsx';
import { chosenClockOf, timeControlOf } from '../../game/ClockChoice.tsx';
import { changeSettings } from '../../storage/profile.ts';
import { type Choices, coachingIn } from './choices.ts';

const drawLots = (): Color => (Math.random() < 0.5 ? 'white' : 'black');

export const clockIn = (text: string) => chosenClockOf(parseTimeControl(text));

export function setupOf(choices: Choices, need: Need, from?: Position): Setup {
  const { against, rules, odds, clock, chess960 = '' } = choices;
  const color = choices.color === 'lots' ? drawLots() : choices.color;
  const full = from ?? numberedStart(chess960) ?? startingPosition();
  const giver = odds?.giver === 'me' ? color : opposite(color);
  return {
    ...rules,
    against,
    color,
    coaching: coachingIn(choices, need),
    position: odds ? withOdds(full, giver, odds.role) : full,
    timeControl: clock && timeControlOf(clock),
  };
}

/** A head start or a tournament's rules are for one game, and are not kept. */
export function remember({ color, clock, isCoached, isTournament }: Choices) {
  if (isTournament) return;
  const control = clock && timeControlOf(clock);
  const text = control && !control.black ? makeTimeControl(control) : undefined;
  changeSettings({ lastGame: { color, clock: text, isCoached } });
}
