// Writing a game down, playing it at a real board, and learning from it.
import { automaticDraws } from '../lessons/automatic-draws.ts';
import { claimingADraw } from '../lessons/claiming-a-draw.ts';
import { clocks } from '../lessons/clocks.ts';
import { findingTheSlip } from '../lessons/finding-the-slip.ts';
import { flagFall } from '../lessons/flag-fall.ts';
import { gettingBetter } from '../lessons/getting-better.ts';
import { illegalMoves } from '../lessons/illegal-moves.ts';
import { manners } from '../lessons/manners.ts';
import { namingTheCause } from '../lessons/naming-the-cause.ts';
import { offersAndResults } from '../lessons/offers-and-results.ts';
import { readingMoves } from '../lessons/reading-moves.ts';
import { replayingAGame } from '../lessons/replaying-a-game.ts';
import { specialSigns } from '../lessons/special-signs.ts';
import { touchMove } from '../lessons/touch-move.ts';
import { writingMoves } from '../lessons/writing-moves.ts';
import { notationTest } from '../tests/notation-test.ts';
import { reviewTest } from '../tests/review-test.ts';
import { tournamentTest } from '../tests/tournament-test.ts';
import type { Stage } from './stage.ts';

export const NOTATION: Stage = {
  title: 'Notation',
  summary: 'Read moves, write them, and replay a game.',
  lessons: [readingMoves, writingMoves, specialSigns, replayingAGame],
  test: notationTest,
  badge: 'Scorekeeper',
};

export const TOURNAMENT: Stage = {
  title: 'Draws, clocks and tournament rules',
  summary: 'All that you need at a real board.',
  lessons: [
    automaticDraws,
    claimingADraw,
    offersAndResults,
    clocks,
    flagFall,
    touchMove,
    illegalMoves,
    manners,
  ],
  test: tournamentTest,
  badge: 'Tournament Ready',
};

export const REVIEWING: Stage = {
  title: 'Reviewing a game',
  summary: 'Learn something from every game.',
  lessons: [findingTheSlip, namingTheCause, gettingBetter],
  test: reviewTest,
  badge: 'Game Detective',
};
