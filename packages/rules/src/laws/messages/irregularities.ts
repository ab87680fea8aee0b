import { opposite } from '../../board/piece.ts';
import type { Intervention } from '../irregularities.ts';
import type { ClaimFacts, Sighting } from '../repetition.ts';
import { durationOf } from './time.ts';
import { type Catalogue, countOf, list, type Voice } from './voice.ts';

function differenceIn({ differs, squares, fen }: Sighting): string[] {
  const then = `At move ${fen.split(' ').at(-1)} it looked the same, but`;
  const sentences = {
    turn: `${then} it was the other player’s turn.`,
    castling: `${then} the ${squares.length > 1 ? 'rooks' : 'rook'} on ${list(squares)} still had the right to castle.`,
    'en-passant': `${then} a pawn could take en passant, on ${list(squares)}.`,
    pieces: `At move ${fen.split(' ').at(-1)} it was nearly the same. Look at ${list(squares)}.`,
  };
  return differs ? [sentences[differs]] : [];
}

/** Why a claim falls short. */
export const shortfallOf = ({
  occurrences,
  halfmoves,
  sightings,
}: ClaimFacts) => [
  `This position has come up ${countOf(occurrences, 'time')}. A claim needs 3.`,
  ...sightings.flatMap(differenceIn),
  `Moves in a row with no capture and no pawn move: ${halfmoves >> 1} each. A claim needs 50.`,
];

function gainOf(
  { color, penaltyMs }: Intervention,
  { youDo }: Voice,
): string[] {
  return penaltyMs > 0
    ? [`${youDo(opposite(color), 'get')} ${durationOf(penaltyMs)} extra.`]
    : [];
}

function penalised(
  ruling: Intervention & { isSecond: boolean },
  voice: Voice,
  deed: string,
  remedy: string,
): string {
  if (ruling.isSecond) return deed;
  return [
    deed,
    remedy,
    ...gainOf(ruling, voice),
    'One more illegal move would end the game.',
  ].join(' ');
}

export const IRREGULARITIES: Catalogue<Intervention> = {
  'illegal-move': (ruling, voice) => [
    'That move was illegal',
    penalised(
      ruling,
      voice,
      `${voice.you(ruling.color)} made a move that is not allowed.`,
      'It is put back.',
    ),
  ],
  'unpromoted-pawn': (ruling, voice) => [
    'A pawn cannot stay a pawn',
    penalised(
      ruling,
      voice,
      `${voice.you(ruling.color)} left a pawn on ${ruling.square} and pressed the clock. That is an illegal move.`,
      'It becomes a queen.',
    ),
  ],
  'press-without-move': (ruling, voice) => [
    'Move first, then press',
    penalised(
      ruling,
      voice,
      `${voice.you(ruling.color)} pressed the clock without moving. That counts as an illegal move.`,
      `It is still ${voice.your(ruling.color)} turn.`,
    ),
  ],
  'wrong-claim': (ruling, voice) => [
    'That claim was wrong',
    [
      ...gainOf(ruling, voice),
      'A claim also counts as offering a draw. Unless that is accepted, the game goes on.',
    ].join(' '),
    shortfallOf(ruling),
  ],
};
