// The course, in teaching order. A new lesson is a file and a line here.
import type { Lesson } from './exercise.ts';
import { activeKing } from './lessons/active-king.ts';
import { attack } from './lessons/attack.ts';
import { backRank } from './lessons/back-rank.ts';
import { bait } from './lessons/bait.ts';
import { beforeYouMove } from './lessons/before-you-move.ts';
import { bishop } from './lessons/bishop.ts';
import { capturing } from './lessons/capturing.ts';
import { castling } from './lessons/castling.ts';
import { castlingRules } from './lessons/castling-rules.ts';
import { check } from './lessons/check.ts';
import { checkmate } from './lessons/checkmate.ts';
import { developing } from './lessons/developing.ts';
import { discoveredAttacks } from './lessons/discovered-attacks.ts';
import { doubleCheck } from './lessons/double-check.ts';
import { enPassant } from './lessons/en-passant.ts';
import { filesAndRanks } from './lessons/files-and-ranks.ts';
import { firstGame } from './lessons/first-game.ts';
import { forks } from './lessons/forks.ts';
import { goodSquares } from './lessons/good-squares.ts';
import { guarding } from './lessons/guarding.ts';
import { holdingTheDraw } from './lessons/holding-the-draw.ts';
import { howGamesEnd } from './lessons/how-games-end.ts';
import { keepingCalm } from './lessons/keeping-calm.ts';
import { king } from './lessons/king.ts';
import { kingSafety } from './lessons/king-safety.ts';
import { knight } from './lessons/knight.ts';
import { legalMoves } from './lessons/legal-moves.ts';
import { loosePieces } from './lessons/loose-pieces.ts';
import { makingAPlan } from './lessons/making-a-plan.ts';
import { mateInTwo } from './lessons/mate-in-two.ts';
import { namingSquares } from './lessons/naming-squares.ts';
import { opening } from './lessons/opening.ts';
import { openingMistakes } from './lessons/opening-mistakes.ts';
import { outOfCheck } from './lessons/out-of-check.ts';
import { pawn } from './lessons/pawn.ts';
import { pawnEndings } from './lessons/pawn-endings.ts';
import { pinTactics } from './lessons/pin-tactics.ts';
import { pins } from './lessons/pins.ts';
import { promotion } from './lessons/promotion.ts';
import { queen } from './lessons/queen.ts';
import { queenMate } from './lessons/queen-mate.ts';
import { rook } from './lessons/rook.ts';
import { rookMate } from './lessons/rook-mate.ts';
import { saving } from './lessons/saving.ts';
import { scholarsMate } from './lessons/scholars-mate.ts';
import { settingUp } from './lessons/setting-up.ts';
import { simpleMates } from './lessons/simple-mates.ts';
import { skewers } from './lessons/skewers.ts';
import { stalemate } from './lessons/stalemate.ts';
import { theirMove } from './lessons/their-move.ts';
import { threats } from './lessons/threats.ts';
import { trades } from './lessons/trades.ts';
import { twoRooks } from './lessons/two-rooks.ts';
import { values } from './lessons/values.ts';
import { CLOSING_STAGES, NOTATION_STAGES } from './procedure-stages.ts';
import type { Stage } from './stage.ts';
import { attackTest } from './tests/attack-test.ts';
import { boardTest } from './tests/board-test.ts';
import { checkTest } from './tests/check-test.ts';
import { endingsTest } from './tests/endings-test.ts';
import { firstGameTest } from './tests/first-game-test.ts';
import { piecesTest } from './tests/pieces-test.ts';
import { specialTest } from './tests/special-test.ts';
import { strategyTest } from './tests/strategy-test.ts';
import { tacticsTest } from './tests/tactics-test.ts';
import { threatsTest } from './tests/threats-test.ts';

export const STAGES: readonly Stage[] = [
  {
    title: 'The pieces',
    summary: 'How each one moves, and how it takes.',
    lessons: [rook, bishop, queen, knight, capturing, king, pawn, promotion],
    test: piecesTest,
    badge: 'Piece Mover',
  },
  {
    title: 'The board',
    summary: 'Its squares, their names, and setting up.',
    lessons: [filesAndRanks, namingSquares, settingUp],
    test: boardTest,
    badge: 'Map Reader',
  },
  {
    title: 'Attack and defence',
    summary: 'Keep your pieces safe, and win theirs.',
    lessons: [attack, guarding, values, trades, saving],
    test: attackTest,
    badge: 'Sharp Eyes',
  },
  {
    title: 'Check and checkmate',
    summary: 'How a game is won.',
    lessons: [check, outOfCheck, pins, checkmate, stalemate],
    test: checkTest,
    badge: 'King Hunter',
  },
  {
    title: 'Special moves',
    summary: 'The last few rules.',
    lessons: [castling, castlingRules, enPassant, legalMoves],
    test: specialTest,
    badge: 'Rule Master',
  },
  {
    title: 'Your first game',
    summary: 'How to start, what to watch, and how it ends.',
    lessons: [howGamesEnd, opening, theirMove, firstGame],
    test: firstGameTest,
    badge: 'Chess Player',
  },
  {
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
  },
  ...NOTATION_STAGES,
  {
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
  },
  {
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
  },
  {
    title: 'Endings',
    summary: 'Win the won games, and save the drawn ones.',
    lessons: [activeKing, queenMate, rookMate, pawnEndings, holdingTheDraw],
    test: endingsTest,
    badge: 'Finisher',
  },
  ...CLOSING_STAGES,
];

/** Every lesson and test, in order. */
export const COURSE: readonly Lesson[] = STAGES.flatMap((stage) => [
  ...stage.lessons,
  stage.test,
]);

export const lessonOf = (id: string | undefined): Lesson | undefined =>
  COURSE.find((lesson) => lesson.id === id);

/** The stage that a test examines; nothing for an ordinary lesson. */
export const stageTestedBy = (lesson: Lesson): Stage | undefined =>
  STAGES.find(({ test }) => test === lesson);
