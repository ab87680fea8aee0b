// From an empty board to a first game.
import { attack } from '../lessons/attack.ts';
import { bishop } from '../lessons/bishop.ts';
import { capturing } from '../lessons/capturing.ts';
import { castling } from '../lessons/castling.ts';
import { castlingRules } from '../lessons/castling-rules.ts';
import { check } from '../lessons/check.ts';
import { checkmate } from '../lessons/checkmate.ts';
import { enPassant } from '../lessons/en-passant.ts';
import { filesAndRanks } from '../lessons/files-and-ranks.ts';
import { firstGame } from '../lessons/first-game.ts';
import { guarding } from '../lessons/guarding.ts';
import { howGamesEnd } from '../lessons/how-games-end.ts';
import { king } from '../lessons/king.ts';
import { knight } from '../lessons/knight.ts';
import { legalMoves } from '../lessons/legal-moves.ts';
import { namingSquares } from '../lessons/naming-squares.ts';
import { opening } from '../lessons/opening.ts';
import { outOfCheck } from '../lessons/out-of-check.ts';
import { pawn } from '../lessons/pawn.ts';
import { pins } from '../lessons/pins.ts';
import { promotion } from '../lessons/promotion.ts';
import { queen } from '../lessons/queen.ts';
import { rook } from '../lessons/rook.ts';
import { saving } from '../lessons/saving.ts';
import { settingUp } from '../lessons/setting-up.ts';
import { stalemate } from '../lessons/stalemate.ts';
import { theirMove } from '../lessons/their-move.ts';
import { trades } from '../lessons/trades.ts';
import { values } from '../lessons/values.ts';
import { attackTest } from '../tests/attack-test.ts';
import { boardTest } from '../tests/board-test.ts';
import { checkTest } from '../tests/check-test.ts';
import { firstGameTest } from '../tests/first-game-test.ts';
import { piecesTest } from '../tests/pieces-test.ts';
import { specialTest } from '../tests/special-test.ts';
import type { Stage } from './stage.ts';

export const BASICS: readonly Stage[] = [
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
];
