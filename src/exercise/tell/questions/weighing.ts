// What pieces and moves are worth, and what was wrong with a slip.

import type { Board, Color } from 'adoube/rules';
import say from '#words/questions';
import { POINTS } from '../../../analysis/tactics/material.ts';
import { armyOf } from '../../../analysis/tactics/safety.ts';
import { numbered, type Played } from '../../../analysis/tactics/steps.ts';
import { sketchAttacks, sketchOf, type Words } from '../../../coach/finding.ts';
import { labelled } from '../../../coach/short-words.ts';
import { tellFault } from '../../../coach/tell/fault.ts';
import { tellLapse } from '../../../coach/tell/principles.ts';
import { sentences } from '../../../words/sentences.ts';
import { sceneAt } from '../../exhibit.ts';
import type {
  CountTruth,
  SafetyTruth,
  SlipVerdict,
  WeighVerdict,
} from '../../judges/questions/answered.ts';
import { tellRefuted } from '../moves.ts';
import type { Tellers, ToldVerdict } from '../told.ts';

export const sceneAfter = ({ after, move }: Played) => ({
  board: after.board,
  lastMove: move,
});

function pointsHeld(board: Board, color: Color): string {
  const points = armyOf(board, color).map(({ role }) => POINTS[role]);
  const total = points.reduce((sum, it) => sum + it, 0);
  const sum = points.length > 1 ? `${points.join(' + ')} = ${total}` : total;
  return say('points-held', { color, sum });
}

const tellRace = (it: CountTruth & { kind: `pawn-${string}` }) => ({
  words: say.about(it),
  sketch: sketchOf([it.king], [it.run]),
});

export const COUNTS: Tellers<CountTruth, ToldVerdict> = {
  'points-of': (it) => ({ words: say.about(it) }),
  'points-lead'({ leader, board }) {
    const headline = say('points-lead', { leader });
    const ahead = leader ? armyOf(board, leader) : board.pieces();
    const text = sentences(
      pointsHeld(board, 'white'),
      pointsHeld(board, 'black'),
    );
    return {
      words: { headline, text, short: headline },
      sketch: sketchOf(ahead.map(({ square }) => square)),
    };
  },
  'points-traded'({ balance, captures }, you) {
    const victims = captures.map(({ victim }) => ({
      ...victim,
      points: POINTS[victim.role],
    }));
    const words = say('points-traded', {
      points: Math.abs(balance),
      isGain: balance > 0,
      taken: victims.filter(({ color }) => color !== you),
      given: victims.filter(({ color }) => color === you),
    });
    return { words, sketch: sketchAttacks(captures) };
  },
  'pawn-caught': tellRace,
  'pawn-through': tellRace,
  'light-corner': (it) => ({
    words: say.about(it),
    sketch: sketchOf([it.corner]),
  }),
};

const tellSafe = (
  it: Exclude<SafetyTruth, { kind: 'unsafe' }>,
  you: Color,
) => ({
  words: { headline: say('it-is-safe', it), text: say.about({ ...it, you }) },
  sketch: sketchOf([it.step.landed.square]),
  scene: sceneAfter(it.step),
});

export const SAFETY: Tellers<SafetyTruth, ToldVerdict> = {
  unsafe(it, you) {
    const told = tellRefuted(it, you);
    const headline = say('it-is-unsafe', it);
    return {
      ...told,
      words: { ...told.words, headline, short: told.words.headline },
    };
  },
  outnumbers: tellSafe,
  'holds-its-own': tellSafe,
  'out-of-danger': tellSafe,
};

/** What a move's label is made of. */
export function named(step: Played) {
  const { move, isCastling } = step;
  const wing = move.to < move.from ? 'queenside' : 'kingside';
  return { ...step, wing: isCastling ? wing : undefined } as const;
}

export const WEIGHED: Tellers<WeighVerdict, ToldVerdict> = {
  'better-move': ({ step, principle }) => ({
    words: {
      headline: say('better-move'),
      text: say('move-merit', { ...named(step), principle }),
    },
    sketch: sketchOf([step.landed.square]),
    scene: sceneAfter(step),
  }),
  'worse-by-fault': tellRefuted,
  'worse-by-lapse'({ step, lapse }) {
    const { headline, text, rule } = tellLapse(lapse);
    return {
      words: { headline, text: sentences(text, rule) },
      sketch: sketchOf([step.landed.square], [step.move]),
      scene: sceneAfter(step),
    };
  },
  'does-less'({ step, better, principle }) {
    const { headline, text } = say('does-less', named(step));
    const merit = say('move-merit', { ...named(better), principle });
    return {
      words: { headline, text: sentences(text, merit) },
      sketch: sketchOf([step.landed.square], [better.move]),
      scene: sceneAfter(step),
    };
  },
};

const rightBecause = ({ headline: reason }: Words) =>
  say('chosen-short', { isRight: true, reason });

export const SLIPS: Tellers<SlipVerdict, ToldVerdict> = {
  'slip-found'({ fault, score }, you) {
    const { words, sketch } = tellFault(fault, you);
    const headline = say('slip-found', words);
    return {
      words: { ...words, headline, short: rightBecause(words) },
      sketch,
      scene: sceneAt(score),
    };
  },
  'slip-is-later'({ step, principle, score }) {
    const { headline, text } = say('slip-is-later', { move: numbered(step) });
    const effect = principle && say('move-effect', { principle });
    return {
      words: { headline, text: sentences(effect, text) },
      sketch: sketchOf([], [step.move]),
      scene: sceneAt(score),
    };
  },
  'slip-is-earlier': ({ step, score }) => ({
    words: say('slip-is-earlier'),
    sketch: sketchOf([], [step.move]),
    scene: sceneAt(score),
  }),
  'cause-named'({ fault, seconds: thinks, isHasty, score }, you) {
    const { words, sketch } = tellFault(fault, you);
    const headline = say('chosen', { ...words, isRight: true });
    const text = sentences(isHasty && say('too-hasty', { thinks }), words.text);
    const short = rightBecause(words);
    return { words: { headline, text, short }, sketch, scene: sceneAt(score) };
  },
  'other-cause'({ cause, fault, seconds: thinks, score }, you) {
    const { words, sketch } = tellFault(fault, you);
    const isMate = fault.kind === 'allows-mate';
    const whyNot = say('other-cause', { cause, fault, isMate, thinks });
    const text = sentences(whyNot, words.text);
    return {
      words: labelled(say('not-that-one'), text),
      sketch,
      scene: sceneAt(score),
    };
  },
  'slipped-again'({ fault }, you) {
    const before = { board: fault.step.before.board, lastMove: undefined };
    const scene = fault.startsBefore ? before : undefined;
    return { ...tellFault(fault, you), scene };
  },
  'did-better'({ step: { captured: piece, move } }, you) {
    const { headline, text } = say('did-better');
    const took = piece && say('you-took', { piece, you });
    const words = { headline, text: sentences(took, text) };
    return { words, sketch: sketchOf([], [move]) };
  },
};
