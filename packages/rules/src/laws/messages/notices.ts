import { opposite } from '../../board/piece.ts';
import type { Claim } from '../endings.ts';
import type { Notice } from '../notices.ts';
import { coverSentences } from './covers.ts';
import { HOW_IT_MOVES } from './movement.ts';
import { agree, all, type Catalogue, list, the } from './voice.ts';

const GROUNDS: Record<Claim, string> = {
  'threefold-repetition': 'The very same position has come up three times.',
  'fifty-moves':
    'Each player has made 50 moves with no capture and no pawn move.',
};

function waysOut(check: Notice & { kind: 'check' }): string[] {
  const { escapes, captures, blocks } = check;
  const takers = captures.map(({ piece }) =>
    piece.role === 'king' ? 'the king' : the(piece),
  );
  const gaps = [...new Set(blocks.map(({ to }) => to))].sort();
  const ways: [string, readonly string[]][] = [
    ['Move the king to', escapes],
    ['Take the attacker with', [...new Set(takers)]],
    ['Block with a piece on', gaps],
  ];
  return ways
    .filter(([, options]) => options.length > 0)
    .map(([way, options]) => `${way} ${list(options, 'or')}.`);
}

function specialMoves(guide: Notice & { kind: 'how-it-moves' }): string {
  const { castlesTo, takesEnPassant } = guide;
  if (takesEnPassant) {
    return ` This turn it may also take en passant, on ${takesEnPassant}.`;
  }
  return castlesTo.length > 0
    ? ` It may also castle now, to ${list(castlesTo, 'or')}.`
    : '';
}

export const NOTICES: Catalogue<Notice> = {
  'how-it-moves': (guide, { own }) => [
    own(guide.piece),
    HOW_IT_MOVES[guide.piece.role] + specialMoves(guide),
  ],
  'no-room': ({ piece, others }, { own, your }) => [
    `${own(piece)} is stuck`,
    piece.role === 'pawn'
      ? `${all(others)} is in its way. A pawn takes only diagonally, and there is nothing there to take.`
      : `${HOW_IT_MOVES[piece.role]} For now, ${your(piece.color)} own pieces are in its way.`,
  ],
  'cannot-stop-check': ({ piece, others }, { own, your }) => [
    `${own(piece)} cannot help`,
    `${your(piece.color)} king is in check from ${all(others)}. This ${piece.role} cannot take it or block it.`,
  ],
  'no-safe-square': ({ piece, covers }, voice) => [
    `${voice.own(piece)} is stuck`,
    'A king may never step where it could be taken, and there is no safe square for it.',
    coverSentences(covers, voice),
  ],
  check: (check, { your }) => {
    const { king, checkers } = check;
    const ways = waysOut(check);
    return [
      agree(checkers, 'Check!', 'Double check!'),
      `${all(checkers)} ${agree(checkers, 'attacks', 'attack')} ${your(king.color)} king. ${agree(ways, 'The way', 'The ways')} out:`,
      ways,
    ];
  },
  'en-passant-possible': ({ piece, to, victim }, { own }) => [
    'A special capture: en passant',
    `The pawn on ${victim} just stepped two squares. This turn only, ${own(piece)} may take it by moving to ${to}.`,
  ],
  'en-passant-played': ({ piece, to, victim }, { you, your }) => [
    `${you(piece.color)} took en passant`,
    `${your(opposite(piece.color))} pawn stepped two squares to ${victim}, right beside an enemy pawn. That pawn may take it as if it had stopped on ${to}.`,
  ],
  castled: ({ piece, to, rookTo }, { you }) => [
    `${you(piece.color)} castled`,
    `Castling moves two pieces at once, to keep the king safe. The king went to ${to}, and the rook to ${rookTo}.`,
  ],
  promoted: ({ piece }, { your }) => [
    `A new ${piece.role}`,
    `${your(piece.color)} pawn reached ${piece.square}, at the far end of the board, and became a ${piece.role}. This is called promotion.`,
  ],
  'draw-claimable': ({ claim, color }, { you }) => [
    `${you(color)} may claim a draw`,
    `${GROUNDS[claim]} ${you(color)} may end the game with no winner, or play on.`,
  ],
  'draw-offered': ({ color }, { you, youDo }) => [
    `${youDo(color, 'offer')} a draw`,
    `A draw ends the game with no winner. ${you(opposite(color))} may accept it, or say no and play on.`,
  ],
  'draw-declined': ({ color }, { you }) => [
    'No draw',
    `${you(color)} said no to the draw, so the game goes on.`,
  ],
};
