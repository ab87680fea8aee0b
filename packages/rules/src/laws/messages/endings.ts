import type { PlacedPiece } from '../../board/board.ts';
import { opposite } from '../../board/piece.ts';
import type { Ending, Forfeit } from '../endings.ts';
import type { DeadReasons } from '../mate-possible/dead.ts';
import { coverSentences } from './covers.ts';
import { noMateSentence } from './no-mate.ts';
import {
  agree,
  all,
  type Catalogue,
  the,
  type Voice,
  type Words,
} from './voice.ts';

function whyNoMove(
  ending: Ending & { kind: 'checkmate' | 'stalemate' },
  voice: Voice,
): string[] {
  return [
    ...coverSentences(ending.covers, voice),
    ...ending.pinned.map(
      (piece) => `${the(piece)} is pinned: it has to keep shielding the king.`,
    ),
  ];
}

function whatIsLeft(pieces: readonly PlacedPiece[]): string {
  const [first, second] = pieces;
  if (!first) return 'Only the two kings are left.';
  if (!second) return `Only the kings and one ${first.role} are left.`;
  return 'Only kings and bishops are left, and the bishops all run on the same colour.';
}

function whyDead({ white, black }: DeadReasons, voice: Voice): Words {
  const ending = 'Nobody could ever give checkmate now, so nobody wins.';
  if (white === 'blockade' && black === 'blockade') {
    return [
      'Locked for good: a draw',
      `The pawns are locked: none can get past, and no king or piece can ever take one. ${ending}`,
    ];
  }
  const sentences = [
    noMateSentence(white, 'white', voice),
    noMateSentence(black, 'black', voice),
  ];
  return ['No way to win: a draw', ending, [...new Set(sentences)]];
}

function forfeited(
  { color, winner, canMate, kind }: Ending & { kind: Forfeit['kind'] },
  deed: string,
  how: string,
  voice: Voice,
): Words {
  const { you, youDo } = voice;
  const other = opposite(color);
  if (winner) {
    const isProved = canMate?.verdict === 'yes' && kind !== 'resignation';
    const proof = isProved
      ? ` It is not a draw, because ${you(other)} could still have given checkmate.`
      : '';
    return [
      `${youDo(other, 'win')}${how}`,
      `${you(color)} ${deed}, so ${youDo(other, 'win')} the game.${proof}`,
    ];
  }
  const reason = canMate?.verdict === 'no' && canMate.reason;
  return [
    'It is a draw',
    `${you(color)} ${deed}. But ${you(other)} could never give checkmate, so nobody wins.`,
    reason ? [noMateSentence(reason, other, voice)] : [],
  ];
}

export const ENDINGS: Catalogue<Ending> = {
  checkmate: (ending, voice) => {
    const { king, checkers } = ending;
    return [
      `Checkmate! ${voice.youDo(opposite(king.color), 'win')}`,
      `${all(checkers)} ${agree(checkers, 'attacks', 'attack')} ${voice.your(king.color)} king. It has no safe square, and no piece can save it.`,
      whyNoMove(ending, voice),
    ];
  },
  stalemate: (ending, voice) => {
    const { color } = ending.king;
    return [
      'Stalemate: a draw',
      `It is ${voice.your(color)} turn, but no move is allowed, and ${voice.your(color)} king is not in check. So nobody wins.`,
      whyNoMove(ending, voice),
    ];
  },
  'dead-position': ({ pieces, reasons }, voice) =>
    reasons
      ? whyDead(reasons, voice)
      : [
          'Too few pieces: a draw',
          `${whatIsLeft(pieces)} Nobody could ever give checkmate now, so nobody wins.`,
        ],
  'fivefold-repetition': () => [
    'Five times the same: a draw',
    'The very same position has come up five times. That ends the game at once, and nobody wins.',
  ],
  'seventy-five-moves': () => [
    '75 moves: a draw',
    'Each player has made 75 moves with no capture and no pawn move. That ends the game at once, and nobody wins.',
  ],
  'threefold-repetition': ({ color }, { you }) => [
    'Three times the same: a draw',
    `The very same position came up three times, and ${you(color)} claimed a draw. Nobody wins.`,
  ],
  'fifty-moves': ({ color }, { you }) => [
    '50 moves: a draw',
    `Each player made 50 moves with no capture and no pawn move, and ${you(color)} claimed a draw. Nobody wins.`,
  ],
  agreement: () => [
    'A draw is agreed',
    'One player offered a draw and the other said yes. Nobody wins, and nobody loses.',
  ],
  resignation: (ending, voice) => forfeited(ending, 'resigned', '', voice),
  'illegal-moves': (ending, voice) =>
    forfeited(ending, 'made a second illegal move', '', voice),
  'flag-fall': (ending, voice) =>
    forfeited(ending, 'ran out of time', ' on time', voice),
};
