import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, gameOf, START, walks } from '../../test/positions.ts';
import { announce, describePiece, explain } from '../index.ts';

const said = (game, viewpoint) =>
  announce(game).map((notice) => explain(notice, viewpoint).message);

describe('selecting a piece', () => {
  test.each([
    [START, 'g1', /^Your knight on g1\. A knight jumps/],
    [START, 'g8', /^Black's knight on g8\. A knight jumps/],
    [START, 'a1', /stuck.*your own pieces are in its way/],
    ['4k3/8/8/4n3/4P3/8/8/4K3 w - -', 'e4', /knight on e5 is in its way/],
    ['4r1k1/8/8/8/8/8/4N3/4K3 w - -', 'e2', /pinned.*rook on e8/],
    ['4r1k1/8/8/8/8/8/4Q3/4K3 w - -', 'e2', /only along the line/],
    ['4r1k1/8/8/8/8/8/P7/4K3 w - -', 'a2', /cannot help.*rook on e8/],
    ['1r4k1/8/8/8/8/8/P6P/K7 w - -', 'a1', /rook on b8 attacks b1 and b2/],
    ['4k3/8/8/8/8/8/8/R3K2R w KQ -', 'e1', /castle now, to c1 or g1/],
    ['4k3/8/8/3pP3/8/8/8/4K3 w - d6', 'e5', /en passant, on d6/],
  ])('in %s, on %s', (fen, square, words) => {
    const { message } = explain(describePiece(at(fen), square), 'white');
    expect(message).toMatch(words);
  });

  test('says how it moves exactly when it has a move', () => {
    fc.assert(
      fc.property(walks(), (positions) => {
        const position = positions.at(-1);
        for (const { square, color } of position.board.pieces()) {
          const guide = describePiece(position, square);
          const isFree =
            color !== position.turn || position.legalMoves(square).length > 0;
          expect(/how-it-moves|pinned-to-line/.test(guide.kind)).toBe(isFree);
          expect(explain(guide).message).not.toMatch(/undefined| {2}/);
        }
      }),
    );
  });
});

describe('announcements', () => {
  test('3.9.1: a check lists each way out', () => {
    const game = gameOf('', '4k3/8/8/8/1b6/P7/8/1N2K3 w - -');
    expect(said(game, 'white')).toEqual([
      'Check! The bishop on b4 attacks your king. The ways out: Move the king to d1, e2, f1 or f2. Take the attacker with the pawn on a3. Block with a piece on c3 or d2.',
    ]);
  });

  test('en passant can be a way out of check', () => {
    const game = gameOf('d5+', '4k3/3p4/8/4P3/4K3/8/8/8 b - -');
    const [check, capture] = announce(game);
    expect(check.captures.map(({ to }) => to).sort()).toEqual(['d5', 'd6']);
    expect(check.blocks).toEqual([]);
    expect(capture.kind).toBe('en-passant-possible');
  });

  test.each([
    ['e4 a6 e5 d5', /your pawn on e5 may take it by moving to d6/],
    ['e4 a6 e5 d5 exd6', /^You took en passant/],
    ['a3 e5 a4 e4 d4 exd3', /^Black took en passant\. Your pawn/],
    ['e4 e5 Nf3 Nf6 Be2 Be7 d3 O-O', /king went to g8, and the rook to f8/],
    ['h4 g5 hxg5 h6 gxh6 a6 h7 a5 hxg8=N', /^A new knight/],
    ['Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8', /^You may claim a draw/],
  ])('after %s', (moves, words) => {
    expect(said(gameOf(moves), 'white')).toEqual([
      expect.stringMatching(words),
    ]);
  });

  test('a special move can be told after the reply, without marks', () => {
    const game = gameOf('e4 a6 e5 d5 exd6 cxd6');
    expect(announce(game)).toEqual([]);
    expect(announce(game, 2)).toMatchObject([
      { kind: 'en-passant-played', squares: [] },
    ]);
  });

  test('an ordinary move needs none', () => {
    expect(announce(gameOf('e4 d5 exd5'))).toEqual([]);
  });
});
