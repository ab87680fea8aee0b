// Positions and games for tests to start from.
import fc from 'fast-check';
import { act, parseFen, startGame, unwrap } from '../src/index.ts';

export const at = (fen, options?) => unwrap(parseFen(fen, options));

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** Rich in castling, pins, promotions and en passant. */
export const SEEDS = [
  START,
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  'r3k2r/1P4P1/8/2b2N2/2B2n2/8/1p4p1/R3K2R w KQkq - 0 1',
  '4k3/pppppppp/8/1P1P1P1P/8/8/1P1P4/R3K2R b KQ - 0 1',
  'nrk2rbn/p1pp2pp/8/8/8/8/P1PP2PP/NRK2RBN w FBfb - 0 1',
  'rk4rq/1p4p1/8/8/8/8/1P4P1/RK4RQ w GAga - 0 1',
  'qr4kr/2p2p2/8/8/8/8/2P2P2/QR4KR w HBhb - 0 1',
  '1N2k1N1/8/8/Q6Q/8/1N6/1ppp4/Q5K1 b - - 0 1',
];

/** The positions of a random game. */
export const walks = (maxLength = 60) =>
  fc
    .tuple(
      fc.constantFrom(...SEEDS),
      fc.array(fc.nat(), { maxLength, size: 'max' }),
    )
    .map(([fen, picks]) => {
      const positions = [at(fen)];
      for (const pick of picks) {
        const moves = positions.at(-1).legalMoves();
        if (moves.length === 0) break;
        positions.push(positions.at(-1).play(moves[pick % moves.length]));
      }
      return positions;
    });

export const playOn = (game, moves) =>
  (moves.match(/\S+/g) ?? []).reduce(
    (so, move) => unwrap(act(so, { type: 'move', move })),
    game,
  );

export const gameOf = (moves, fen = START, options = {}) =>
  playOn(startGame({ position: at(fen), ...options }), moves);
