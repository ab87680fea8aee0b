// Plain things to ask of a board, for a maker to choose it by.
import { opposite } from 'adoube/rules';
import { dangersTo } from '../../src/analysis/tactics/exchange.ts';
import { materialLead } from '../../src/analysis/tactics/material.ts';
import { matingMove } from '../../src/analysis/tactics/mates.ts';
import { armyOf } from '../../src/analysis/tactics/safety.ts';
import type { BareSpot, Spot } from './spots.ts';

export const yours = ({ board, turn }: BareSpot) => armyOf(board, turn);

export const theirs = ({ board, turn }: BareSpot) =>
  armyOf(board, opposite(turn));

/** What the learner could lose to a capture, and what they could win by one. */
export const dangers = ({ board, turn }: BareSpot) => dangersTo(board, turn);

export const prizes = ({ board, turn }: BareSpot) =>
  dangersTo(board, opposite(turn));

export const isEven = ({ board }: BareSpot, margin = 2): boolean =>
  Math.abs(materialLead(board, 'white')) <= margin;

/** The learner has nothing more urgent to do than answer the question. */
export const isUnhurried = (spot: Spot): boolean =>
  !spot.position.isCheck() && !prizes(spot)[0] && !matingMove(spot.position);

/** Nor has the other side anything to take, or a mate to give. */
export const isCalm = (spot: Spot): boolean =>
  isEven(spot) &&
  isUnhurried(spot) &&
  !dangers(spot)[0] &&
  !matingMove(spot.position.pass());

export const hasMateThreat = (spot: Spot): boolean =>
  isEven(spot, 3) && isUnhurried(spot) && !!matingMove(spot.position.pass());
