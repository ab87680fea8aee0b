// Playing well.
import { activeKing } from '../lessons/active-king.ts';
import { backRank } from '../lessons/back-rank.ts';
import { bait } from '../lessons/bait.ts';
import { beforeYouMove } from '../lessons/before-you-move.ts';
import { developing } from '../lessons/developing.ts';
import { discoveredAttacks } from '../lessons/discovered-attacks.ts';
import { doubleCheck } from '../lessons/double-check.ts';
import { forks } from '../lessons/forks.ts';
import { goodSquares } from '../lessons/good-squares.ts';
import { holdingTheDraw } from '../lessons/holding-the-draw.ts';
import { keepingCalm } from '../lessons/keeping-calm.ts';
import { kingSafety } from '../lessons/king-safety.ts';
import { loosePieces } from '../lessons/loose-pieces.ts';
import { makingAPlan } from '../lessons/making-a-plan.ts';
import { mateInTwo } from '../lessons/mate-in-two.ts';
import { openingMistakes } from '../lessons/opening-mistakes.ts';
import { pawnEndings } from '../lessons/pawn-endings.ts';
import { pinTactics } from '../lessons/pin-tactics.ts';
import { queenMate } from '../lessons/queen-mate.ts';
import { rookMate } from '../lessons/rook-mate.ts';
import { scholarsMate } from '../lessons/scholars-mate.ts';
import { simpleMates } from '../lessons/simple-mates.ts';
import { skewers } from '../lessons/skewers.ts';
import { threats } from '../lessons/threats.ts';
import { twoRooks } from '../lessons/two-rooks.ts';
import { endingsTest } from '../tests/endings-test.ts';
import { strategyTest } from '../tests/strategy-test.ts';
import { tacticsTest } from '../tests/tactics-test.ts';
import { threatsTest } from '../tests/threats-test.ts';
import type { Stage } from './stage.ts';

export const THREATS: Stage = {
  title: 'Threats and simple mates',
  summary: 'See what is coming, and finish the game.',
  lessons: [
    threats,
    beforeYouMove,
    bait,
    scholarsMate,
    simpleMates,
    backRank,
    twoRooks,
  ],
  test: threatsTest,
  badge: 'Threat Spotter',
};

export const TACTICS: Stage = {
  title: 'Tactics',
  summary: 'Short tricks that win pieces, or the game.',
  lessons: [
    loosePieces,
    forks,
    pinTactics,
    skewers,
    discoveredAttacks,
    doubleCheck,
    mateInTwo,
  ],
  test: tacticsTest,
  badge: 'Tactician',
};

export const STRATEGY: Stage = {
  title: 'Strategy and common mistakes',
  summary: 'What to do when there is nothing to take.',
  lessons: [
    developing,
    openingMistakes,
    kingSafety,
    goodSquares,
    makingAPlan,
    keepingCalm,
  ],
  test: strategyTest,
  badge: 'Planner',
};

export const ENDGAMES: Stage = {
  title: 'Endings',
  summary: 'Win the won games, and save the drawn ones.',
  lessons: [activeKing, queenMate, rookMate, pawnEndings, holdingTheDraw],
  test: endingsTest,
  badge: 'Finisher',
};
