import { Chess, fen, parseUci, makeUci as peerUci, san } from 'chessops';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, START, walks } from '../../test/positions.ts';
import { Board, makeFen, makeSan, makeUci, perft } from '../index.ts';
import { materialLack } from '../laws/mate-possible/material.ts';

const peerOf = (position) =>
  Chess.fromSetup(fen.parseFen(makeFen(position)).unwrap()).unwrap();

function peerMoves(peer) {
  return [...peer.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      peer.board.pawn.has(from) && (to < 8 || to > 55)
        ? ['queen', 'rook', 'bishop', 'knight'].map((promotion) => ({
            from,
            to,
            promotion,
          }))
        : [{ from, to }],
    ),
  );
}

const eachPosition = (check, numRuns = 60) =>
  fc.assert(
    fc.property(walks(), (positions) => positions.forEach(check)),
    { numRuns },
  );

describe('against chessops', () => {
  test('the legal moves and their SAN are the same', () => {
    eachPosition((position) => {
      const peer = peerOf(position);
      const ours = position.legalMoves().map((move) => makeSan(position, move));
      const theirs = peerMoves(peer).map((move) => san.makeSan(peer, move));
      expect(ours.sort()).toEqual(theirs.sort());
    });
  });

  test('every move leads to the same FEN', () => {
    eachPosition((position) => {
      for (const move of position.legalMoves()) {
        const peer = peerOf(position);
        peer.play(parseUci(makeUci(position, move)));
        const ours = makeFen(position.play(move), { xFen: true });
        expect(ours).toBe(fen.makeFen(peer.toSetup()));
      }
    }, 20);
  });

  test('king-to-rook castling is accepted', () => {
    eachPosition((position) => {
      for (const move of peerMoves(peerOf(position))) {
        const [, from, to] = peerUci(move).match(/(..)(..)/);
        expect(position.isLegal({ ...move, from, to })).toBe(true);
      }
    }, 20);
  });

  test('check, mate, stalemate and lack of material agree', () => {
    fc.assert(
      fc.property(walks(300), (positions) => {
        for (const position of positions) {
          const peer = peerOf(position);
          expect([
            position.isCheck(),
            position.checkers().length,
            position.isCheckmate(),
            position.isStalemate(),
            !!materialLack(position.core.bits, 0),
            !!materialLack(position.core.bits, 1),
          ]).toEqual([
            peer.isCheck(),
            peer.ctx().checkers.size(),
            peer.isCheckmate(),
            peer.isStalemate(),
            peer.hasInsufficientMaterial('white'),
            peer.hasInsufficientMaterial('black'),
          ]);
        }
      }),
      { numRuns: 80 },
    );
  });
});

describe('perft', () => {
  test.each([
    [START, 0, 1],
    [START, 1, 20],
    [START, 5, 4_865_609],
    [
      'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
      4,
      4_085_603,
    ],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 6, 11_030_083],
    ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 4, 2_103_487],
    ['R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1', 1, 218],
  ])('%s to depth %i', (text, depth, nodes) => {
    expect(perft(at(text), depth)).toBe(nodes);
  });

  test('refuses a depth that is no whole number', () => {
    expect(() => perft(at(START), 1.5)).toThrow(RangeError);
  });
});

describe('a position', () => {
  test('is not changed by play', () => {
    const position = at(START);
    position.play({ from: 'e2', to: 'e4' });
    expect(makeFen(position)).toBe(START);
  });

  test('never plays an illegal move', () => {
    expect(() => at(START).play({ from: 'e2', to: 'e5' })).toThrow(/e5/);
    expect(at(START).isLegal({ from: 'e2', to: 'z9' })).toBe(false);
  });

  test('tests for check after the Chess960 rook has left', () => {
    const position = at('4k3/8/8/8/8/8/8/qRK5 w B - 0 1');
    expect(position.isLegal({ from: 'c1', to: 'b1' })).toBe(false);
  });
});

describe('a board', () => {
  const rook = { color: 'white', role: 'rook', square: 'a1' };
  const pawn = { color: 'white', role: 'pawn', square: 'a2' };
  const enemy = { color: 'black', role: 'knight', square: 'b1' };
  const board = Board.of([rook, pawn, enemy]);

  test('needs no king', () => {
    expect(board.kingOf('white')).toBeUndefined();
    expect(board.pieces()).toEqual([rook, enemy, pawn]);
  });

  test('tells what a piece attacks from what it reaches', () => {
    expect(board.attacks('a1')).toEqual(['b1', 'a2']);
    expect(board.reach('a1')).toEqual(['b1']);
    expect(board.attacks('a2')).toEqual(['b3']);
    expect(board.reach('a2')).toEqual(['a3', 'a4']);
    expect(board.attackers('a3', 'black')).toEqual([enemy]);
  });

  test('is not changed by `with`', () => {
    expect(board.with('a1', enemy).pieceAt('a1').role).toBe('knight');
    expect(board.pieceAt('a1')).toEqual(rook);
  });
});
