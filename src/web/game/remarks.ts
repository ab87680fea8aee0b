// Chooses the one thing that the card should say now, and what to draw.

import {
  announce,
  type Color,
  describePiece,
  type PlacedPiece,
} from 'adoube/rules';
import { materialLead } from '../../analysis/tactics/material.ts';
import { alertIn, isThreat } from '../../coach/alert.ts';
import { suggestionIn } from '../../coach/tips.ts';
import { isSecondTry, isWorthPlaying } from '../../play/coaching.ts';
import { tipsOf } from '../../play/guide.ts';
import { opponentSeat } from '../../play/record.ts';
import { viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { castlesAloneOn } from '../board/targets.ts';
import type { Activity } from './activity.ts';
import {
  atTheBoard,
  onEnding,
  onIntervention,
  onProof,
  onRefusal,
  withOffer,
} from './arbiter-remarks.ts';
import {
  type Point,
  type Pointer,
  type Remark,
  ruled,
  withAsides,
} from './remark.ts';

/** The person at the screen. */
interface Player {
  readonly color: Color;
  readonly activity?: Activity | undefined;
  readonly held?: PlacedPiece | undefined;
  readonly wasHasty?: boolean;
  /** Is not told of a draw offer, which their next move declines. */
  readonly isYoung?: boolean;
}

function pointerFor(state: TableState): Pointer | undefined {
  const { game, record } = state;
  if (record.isGuided) return suggestionIn(game.position, tipsOf(record, game));
  const { length } = game.plies;
  if (game.start.variant === 'chess960' && length < 2) return 'chess960';
  if (length > 0) return undefined;
  return game.terms.touchMove ? 'touch-move' : 'how-to-begin';
}

function whoseTurn(state: TableState): Point {
  const { game, record } = state;
  if (isSecondTry(state)) return { kind: 'second-try' };
  const { turn } = game.position;
  const you = viewpointOf(record);
  const hidesCheck = !!record.isUnaided;
  const facts = { turn, you, last: game.plies.at(-1), hidesCheck };
  return you && you !== turn
    ? { kind: 'waiting', opponent: opponentSeat(record), ...facts }
    : { kind: 'to-move', pointer: pointerFor(state), ...facts };
}

/** In a first game, and at a second try, the coach speaks before the move. */
function alerted(state: TableState): Remark | undefined {
  const { position } = state.game;
  const { turn } = position;
  const isWanted = state.record.isGuided || isSecondTry(state);
  if (!isWanted || turn !== viewpointOf(state.record)) return undefined;
  const alert = alertIn(position);
  const tone = alert && isThreat(alert) ? 'caution' : undefined;
  return alert && { point: { kind: 'alerted', alert, turn }, tone };
}

const HINTS = ['check', 'en-passant-possible', 'draw-claimable'];
const OFFERS = ['draw-offered', 'draw-declined'];

function news(
  state: TableState,
  { isYoung }: Player,
  alert: Remark | undefined,
): Remark {
  const { game, record } = state;
  const you = viewpointOf(record);
  const opponent = opponentSeat(record);
  // The computer replies at once, which leaves no time to read of one's own move.
  const isComputer = opponent.kind === 'computer';
  const plies = isComputer && you === game.position.turn ? 2 : 1;
  const untold = [
    ...(record.isUnaided ? HINTS : []),
    ...(isYoung ? OFFERS : []),
  ];
  const [ruling, ...rest] = announce(game, plies).filter(
    ({ kind }) => !untold.includes(kind),
  );
  if (!ruling) return alert ?? { point: whoseTurn(state) };
  const asides = rest.map((notice) => ruled(notice, you));
  if (alert) asides.unshift(alert.point);
  if (ruling.kind === 'draw-declined' && isComputer && ruling.color !== you) {
    const isAhead = materialLead(game.position.board, ruling.color) > 0;
    return { point: { kind: 'plays-on', ruling, opponent, isAhead }, asides };
  }
  const tone = ruling.kind === 'check' ? 'caution' : undefined;
  return { point: ruled(ruling, you), tone, asides };
}

/** It stays through the reply, so that there is time to read it. */
function commentIn({ comment, game }: TableState): Point[] {
  const isRecent = game.plies
    .slice(-2)
    .some(({ position }) => position === comment?.after);
  return comment && isRecent ? [{ kind: 'commented', comment }] : [];
}

function onHolding(
  { game }: TableState,
  { held, color }: Player,
  alert: Remark | undefined,
): Remark | undefined {
  const guide = held && describePiece(game.position, held.square);
  if (!guide) return undefined;
  const landing = castlesAloneOn(held, game.position);
  if (landing) return { point: { kind: 'rook-can-castle', landing } };
  const point = ruled(guide, color);
  if (guide.kind !== 'how-it-moves') return { point, tone: 'caution' };
  return alert ?? { point };
}

function inPlay(state: TableState, player: Player, dots: boolean): Remark {
  const { activity, held, color } = player;
  if (activity?.kind === 'refused')
    return onRefusal(state, activity.refusal, color);
  const table = atTheBoard(state, held);
  if (table) return table;
  if (activity?.kind === 'advised' && activity.findings[0]) {
    return {
      point: { kind: 'advised', finding: activity.findings[0] },
      tone: activity.isWarning ? 'caution' : undefined,
      asks: activity.findings[1] && 'more',
    };
  }
  const hasty: Point[] = player.wasHasty ? [{ kind: 'too-soon' }] : [];
  const alert = alerted(state);
  return (
    (dots && onHolding(state, player, alert)) ||
    withAsides(news(state, player, alert), ...hasty, ...commentIn(state))
  );
}

function onQuestion(
  { record, game }: TableState,
  { kind }: Activity,
): Remark | undefined {
  if (kind === 'offering') return { point: { kind }, asks: 'offer' };
  if (kind === 'claiming') return { point: { kind }, asks: 'claim' };
  if (kind === 'declaring') return { point: { kind }, asks: 'declare' };
  if (kind !== 'resigning') return undefined;
  const asides: Point[] = isWorthPlaying(record, game)
    ? [{ kind: 'worth-playing' }]
    : [];
  return { point: { kind }, asides, tone: 'caution', asks: 'resign' };
}

export function remarkOn(
  state: TableState,
  player: Player,
  dots: boolean,
): Remark {
  const { game, record, slip } = state;
  const { activity } = player;
  const you = viewpointOf(record);
  if (activity?.kind === 'looking-back') {
    const last = game.plies[activity.ply - 1];
    return { point: { kind: 'looking-back', last }, asks: 'return' };
  }
  if (activity?.kind === 'demonstrating') return onProof(game, activity.step);
  if (game.ending) return onEnding(game, game.ending, you);
  if (state.stalled) {
    const kind = game.forfeit ? 'undecided' : 'stalled';
    return { point: { kind }, tone: 'caution', asks: 'retry' };
  }
  if (game.forfeit) return { point: { kind: 'deciding' } };
  const question = activity && onQuestion(state, activity);
  if (question) return question;
  if (slip) return { point: { kind: 'slip', slip, activity } };
  if (game.intervention) return onIntervention(game.intervention, you);
  const remark = inPlay(state, player, dots);
  return player.isYoung ? remark : withOffer(remark, game, you);
}
