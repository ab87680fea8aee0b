// The reason that a teacher would give where nothing is forced: it is read
// from what differs between the engine's lines for the move and a better one.

import { opposite } from 'adoube/rules';
import { type Played, playedLine } from '../../analysis/tactics/steps.ts';
import { winningsIn } from '../../analysis/tactics/winnings.ts';
import type { Fault } from '../fault.ts';
import { type Outlook, pointsOf } from '../points/points.ts';
import { isSamePoint, remedyOf } from '../points/remedy.ts';
import type { Comparison, Finder, Finding } from './comparison.ts';
import { type Forecast, outlookOf } from './forecast.ts';
import { hanging, longerMate, loosePawn, material } from './losses.ts';
import * as positional from './positional.ts';
import { poorTrade, tradeWhenBehind, wrongTaker } from './trades.ts';

export type Setback = Finding & {
  readonly step: Played;
  readonly better: Played;
};

/** The gravest and the plainest first. */
const FINDERS: readonly Finder[] = [
  longerMate,
  material,
  positional.perpetual,
  positional.ending,
  hanging,
  positional.harm,
  wrongTaker,
  tradeWhenBehind,
  poorTrade,
  loosePawn,
  positional.strongMove,
  positional.lapse,
  positional.centreGiven,
  positional.mildAnswer,
];

function findingIn(it: Comparison): Finding | Fault {
  for (const find of FINDERS) {
    const found = find(it);
    if (found) return found;
  }
  return positional.betterMove(it);
}

/** An answer that the better move allows too is less to the point. */
function stingOf(answered: Outlook, betterLine: readonly Played[]) {
  const [sting] = pointsOf(answered);
  const comesAnyway = pointsOf({ line: betterLine.slice(1) }).some(
    (it) => sting && isSamePoint(it, sting),
  );
  return sting && comesAnyway ? { ...sting, weight: sting.weight - 3 } : sting;
}

function compare(step: Played, forecast: Forecast): Comparison | undefined {
  const advised = outlookOf(step.before, forecast.better);
  const answered = outlookOf(step.after, forecast.played);
  const [better, ...sequel] = advised.line;
  if (!better) return undefined;
  const [betterLine, answerLine] = [
    [better, ...sequel] as const,
    answered.line,
  ];
  return {
    ...forecast,
    step,
    betterLine,
    answerLine,
    advised,
    answered,
    sting: stingOf(answered, betterLine),
    remedy: remedyOf({ ...advised, line: betterLine }, [step, ...answerLine]),
  };
}

const setback = (it: Comparison, found: Finding): Setback => ({
  ...found,
  step: it.step,
  better: it.betterLine[0],
});

export function setbackOf(
  step: Played,
  forecast: Forecast,
): Setback | Fault | undefined {
  const it = compare(step, forecast);
  if (!it) return undefined;
  const found = findingIn(it);
  return 'step' in found ? found : setback(it, found);
}

export function adviceOf(
  step: Played,
  forecast: Forecast,
): Setback | undefined {
  const it = compare(step, forecast);
  return (
    it && setback(it, { ...positional.betterMove(it), kind: 'better-move' })
  );
}

/** The capture in a fault is the answer to the better move too. */
export function lostAnyway(
  fault: Fault,
  forecast: Forecast,
): Setback | undefined {
  const { step, line } = fault;
  const victim = line.length === 1 && line[0]?.captured;
  if (!victim || victim.square === step.landed.square) return undefined;
  const betterLine = playedLine(step.before, forecast.better.line);
  const isLost = betterLine
    .slice(0, victim.role === 'pawn' ? 6 : 2)
    .some(
      ({ captured }, at) => at % 2 === 1 && captured?.square === victim.square,
    );
  if (!isLost || !winningsIn(betterLine, opposite(victim.color), step.before))
    return undefined;
  const it = compare(step, forecast);
  return it && it.remedy.weight >= 2
    ? setback(it, { ...positional.betterMove(it), kind: 'lost-anyway', victim })
    : undefined;
}
