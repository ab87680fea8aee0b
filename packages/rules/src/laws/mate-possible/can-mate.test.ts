import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, gameOf, START } from '../../../test/positions.ts';
import {
  act,
  Board,
  canMate,
  explain,
  explainNoMate,
  isDead,
  makeBoard,
  makeFen,
  parseFen,
  parsePgn,
  SQUARES,
  unwrap,
} from '../../index.ts';
import { blockadeOf } from './blockade.ts';

const WALL = '8/3k4/8/1p2p2p/1P2P2P/8/3K4/8 b - -';

function expectMate(position, color) {
  const { line } = canMate(position, color);
  const end = line.reduce((so, move) => so.play(move), position);
  expect([end.isCheckmate(), end.turn === color]).toEqual([true, false]);
}

describe('can this side still mate?', () => {
  test.each([
    ['bare-king', '4k3/4p3/8/8/8/8/8/4K3 w - -'],
    ['lone-knight', '3qk3/8/8/8/8/8/8/4KN2 w - -'],
    ['bishops', '3rk3/8/8/8/8/8/8/4KB2 w - -'],
    ['blockade', WALL],
    ['stalemated', '7k/5Q2/6K1/8/8/8/8/8 b - -'],
    ['forced-loss', '7k/6Q1/8/8/8/8/8/K7 b - -'],
  ])('no: %s', (reason, fen) => {
    expect(canMate(at(fen), 'white')).toEqual({ verdict: 'no', reason });
    expect(explainNoMate(reason, 'white', 'black')).toMatch(/^[A-Z].*\.$/);
  });

  test.each([
    ['from the start', START],
    ['a bishop, once a pawn has promoted', '7k/7p/8/8/8/8/8/2B1K3 w - -'],
    ['a knight against a rook', 'r3k3/8/8/8/8/8/8/4KN2 w - -'],
    ['a wall that en passant opens', '8/3k4/8/1p2p1pP/1P2P1P1/8/3K4/8 w - g6'],
    ['a wall with a gap', '8/3k4/8/1p2p3/1P2P3/8/3K4/8 w - -'],
  ])('yes: %s', (_, fen) => expectMate(at(fen), 'white'));

  test('a spent budget is unknown, and every answer repeats', () => {
    expect(canMate(at(START), 'white', { budget: 30 })).toEqual({
      verdict: 'unknown',
    });
    expect(canMate(at(START), 'black')).toEqual(canMate(at(START), 'black'));
  });

  /** Pawns face to face on some files, and a few men scattered about them. */
  const lockedPositions = fc
    .tuple(
      fc.array(fc.option(fc.constantFrom(3, 3, 3, 3, 2, 4), { freq: 3 }), {
        minLength: 8,
        maxLength: 8,
      }),
      fc.array(fc.constantFrom('bishop', 'bishop', 'pawn', 'knight'), {
        maxLength: 2,
      }),
      fc.array(fc.nat(31), { minLength: 4, maxLength: 4 }),
    )
    .map(([ranks, extras, places]) => {
      const pawns = ranks.flatMap((rank, file) =>
        rank === null
          ? []
          : ['white', 'black'].map((color, up) => ({
              color,
              role: 'pawn',
              square: SQUARES[(rank + up) * 8 + file],
            })),
      );
      const men = ['king', 'king', ...extras].map((role, i) => ({
        role,
        color: i % 2 ? 'black' : 'white',
        square: SQUARES[i % 2 ? 63 - places[i] : places[i]],
      }));
      return parseFen(`${makeBoard(Board.of([...pawns, ...men]))} w - -`).value;
    })
    .filter(Boolean);

  test('no mate is ever reached from a blockade', () => {
    let blockades = 0;
    const holds = (start) => {
      if (!blockadeOf(start.core, 0) || start.isCheckmate()) return;
      blockades++;
      const seen = new Map([['', start]]);
      for (const position of seen.values()) {
        if (position.turn === 'black' && position.isCheckmate())
          throw new Error(makeFen(position));
        for (const move of seen.size < 1500 ? position.legalMoves() : []) {
          const next = position.play(move);
          seen.set(makeBoard(next.board) + next.turn, next);
        }
      }
    };
    fc.assert(fc.property(lockedPositions, holds), { numRuns: 1500 });
    expect(blockades).toBeGreaterThan(20);
  });
});

describe('5.2.2: a dead position', () => {
  test('ends the game with the move that locks the pawns', () => {
    const game = gameOf('', '8/3k4/8/1p2p2p/1P2P3/7P/3K4/8 w - -');
    expect(isDead(game.position)).toBe(false);
    const { ending } = unwrap(act(game, { type: 'move', move: 'h4' }));
    expect(explain(ending).text).toMatch(/pawns are locked/);
    expect(ending.squares).toHaveLength(6);
  });

  test('comes before the capture that is forced', () => {
    const { ending } = gameOf('Qg7+', '7k/8/8/8/8/8/8/K5Q1 w - -');
    expect(ending).toMatchObject({
      kind: 'dead-position',
      reasons: { white: 'forced-loss' },
    });
  });

  test('is traced back to its first ply in a file', () => {
    const pgn =
      '[FEN "8/3k4/8/1p2p2p/1P2P3/7P/3K4/8 w - - 0 1"]\n\n1. Kc2 Kc7 2. h4 Kd7 3. Kd2 Kc7 1-0';
    const { ending, lawfulResult, problems } = parsePgn(pgn)[0].check();
    expect([ending.kind, ending.ply, lawfulResult]).toEqual([
      'dead-position',
      3,
      '1/2-1/2',
    ]);
    expect(problems[0]).toMatchObject({ line: 3, column: 18 });
  });
});

test('6.9: a lone bishop wins on time, and the ending holds the mate', () => {
  const timeControl = { mainMs: 1000, incrementMs: 0 };
  const game = gameOf('', '8/8/8/8/8/8/P1k4P/K1b5 w - -', { timeControl });
  const { ending, position } = unwrap(act(game, { type: 'flag' }, 1000));
  expect(ending.result).toBe('0-1');
  expect(
    ending.canMate.line
      .reduce((so, move) => so.play(move), position)
      .isCheckmate(),
  ).toBe(true);
});
