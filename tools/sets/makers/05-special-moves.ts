// Castling, en passant, and whether a move is legal.
import { judgeMove, type Move, type Position, type Square } from 'adoube/rules';
import {
  advanceOf,
  between,
  homeRank,
} from '../../../src/analysis/tactics/geometry.ts';
import {
  ordinarySteps,
  type Played,
  sanOf,
} from '../../../src/analysis/tactics/steps.ts';
import { triesOf } from '../../../src/course/drills/tries.ts';
import type { Wing } from '../../../src/exercise/goals/moves.ts';
import type { Legality } from '../../../src/exercise/goals/questions.ts';
import { gameOf } from '../../../src/exercise/setup.ts';
import { shuffled } from '../../seeded.ts';
import { isUnhurried, yours } from '../boards.ts';
import { oneMove, question, squares } from '../goals.ts';
import type { Make, Maker } from '../maker.ts';
import { type Ask, inGames, type Spot } from '../spots.ts';

const WINGS = ['kingside', 'queenside'] as const;
const SIGNS = { kingside: 'O-O', queenside: 'O-O-O' };

const cornerOf = ({ turn }: Position, wing: Wing) =>
  `${wing === 'kingside' ? 'h' : 'a'}${homeRank(turn)}` as const;

/** What the arbiter says to castling, where the right to it is still there. */
function rulingOn(position: Position, wing: Wing): string {
  const corner = cornerOf(position, wing);
  const way = between(`e${homeRank(position.turn)}`, corner);
  const blockers = way.filter((it) => position.board.pieceAt(it));
  if (!position.castlingRooks.includes(corner) || blockers[1]) return '';
  const judged = judgeMove(position, SIGNS[wing]);
  return judged.ok ? 'legal' : judged.error.kind;
}

const castle =
  (wing: Wing): Ask =>
  (spot) =>
    rulingOn(spot.position, wing) === 'legal' && isUnhurried(spot)
      ? oneMove(spot, [{ kind: 'castle', wing }])
      : undefined;

/** Both rooks are at home, and the learner has to see which will do. */
const castleOneWay =
  (refusal: RegExp): Ask =>
  (spot) => {
    const rulings = WINGS.map((it) => rulingOn(spot.position, it));
    return rulings.includes('legal') && rulings.some((it) => refusal.test(it))
      ? oneMove(spot, [{ kind: 'castle' }])
      : undefined;
  };

const mayCastle =
  (ruling: RegExp, fits = (_: Spot, _wing: Wing) => true): Ask =>
  (spot) => {
    const wing = WINGS.findLast(
      (it) => ruling.test(rulingOn(spot.position, it)) && fits(spot, it),
    );
    const answer = ruling.test('legal') ? 'yes' : 'no';
    return (
      wing && question(spot, { kind: 'deed', asks: 'castle', wing }, answer)
    );
  };

/** An attack on the rook, or near the king's path, which does not matter. */
function looksBarred({ board, position, turn }: Spot, wing: Wing): boolean {
  const files = wing === 'kingside' ? ['h'] : ['a', 'b'];
  const near = wing === 'kingside' ? ['f', 'g'] : ['c', 'd'];
  const second = turn === 'white' ? 2 : 7;
  return [
    ...files.map((file) => file + homeRank(turn)),
    ...near.map((file) => file + second),
  ].some((it) => board.attackers(it as Square, position.pass().turn)[0]);
}

/** A quiet move that can be undone, other than by the king or a rook. */
const waitIn = (position: Position, back?: Played): Played | undefined =>
  ordinarySteps(position).find(({ move, piece, captured, after }) =>
    back
      ? move.from === back.move.to && move.to === back.move.from
      : piece.role !== 'pawn' && !captured && !after.isCheck(),
  );

/** The king or the rook has been away, and is back. */
const afterOuting =
  (role: 'king' | 'rook'): Make =>
  async (slot) => {
    const draft = await inGames(mayCastle(/legal/), { men: [6, 24] })(slot);
    if (!draft || !('wing' in draft.goal) || !draft.goal.wing) return undefined;
    const { wing } = draft.goal;
    const { position } = gameOf(draft);
    const from =
      role === 'king'
        ? position.board.kingOf(position.turn)
        : cornerOf(position, wing);
    const out = ordinarySteps(position).find(
      (it) =>
        it.move.from === from &&
        !it.isCastling &&
        !it.captured &&
        !it.givesCheck,
    );
    const wait = out && waitIn(out.after);
    const home = wait && waitIn(wait.after, out);
    const last = home && waitIn(home.after, wait);
    if (!out || !wait || !home || !last) return undefined;
    return {
      fen: draft.fen,
      played: [out, wait, home, last].map(sanOf).join(' '),
      goal: { kind: 'deed', asks: 'castle', wing, answer: 'no' },
      words: `drill_castling-${role}-moved`,
    };
  };

/** A pawn's slanting steps behind a pawn that stands beside it. */
const passings = (spot: Spot): Move[] =>
  yours(spot)
    .filter((it) => it.role === 'pawn' && advanceOf(it) === 4)
    .flatMap(({ square: from }) =>
      spot.board.attacks(from).map((to) => ({ from, to })),
    )
    .filter(({ from, to }) => {
      const beside = spot.board.pieceAt(`${to[0]}${from[1]}` as Square);
      return (
        beside?.role === 'pawn' &&
        beside.color !== spot.turn &&
        !spot.board.pieceAt(to)
      );
    });

/** One that is refused is so because of the move that has just been shown. */
const passing = (spot: Spot, isLegal: boolean) =>
  spot.position.isCheck()
    ? undefined
    : passings(spot).find(
        (it) =>
          spot.position.isLegal(it) === isLegal &&
          (isLegal ||
            (spot.last?.piece.role === 'pawn' && !spot.last.captured)),
      );

const takeInPassing: Ask = (spot) =>
  passing(spot, true) && oneMove(spot, [{ kind: 'en-passant' }]);

const mayPass =
  (answer: 'yes' | 'no'): Ask =>
  (spot) => {
    const move = passing(spot, answer === 'yes');
    return (
      move &&
      question(
        spot,
        { kind: 'deed', asks: 'move', move: move.from + move.to },
        answer,
      )
    );
  };

const pawnMoves =
  (isLegal: boolean): Ask =>
  (spot) => {
    const square = passing(spot, isLegal)?.from;
    return (
      square &&
      question(spot, { kind: 'mark', asks: 'legal', square }, squares(1, 3))
    );
  };

/** A try that the arbiter refuses for one of some reasons, or allows. */
const legality = (
  answer: Legality,
  ruling: RegExp,
  fits = (_: Spot, _move: Move) => true,
): Make => {
  const tryIn = (spot: Spot, random: () => number) =>
    shuffled(yours(spot), random)
      .flatMap((piece) =>
        triesOf(spot.position, piece).filter((it) => fits(spot, it)),
      )
      .find((move) => {
        const judged = judgeMove(spot.position, move);
        return ruling.test(judged.ok ? 'legal' : judged.error.kind);
      });
  return inGames(
    (spot, { random }) => {
      const move = tryIn(spot, random);
      return (
        move &&
        question(
          spot,
          { kind: 'deed', asks: 'legal', move: move.from + move.to },
          answer,
        )
      );
    },
    { men: [5, 28], holds: (spot, { random }) => tryIn(spot, random) },
  );
};

const isPiece = ({ board }: Spot, { from }: Move) =>
  board.pieceAt(from)?.role !== 'pawn';
const isQuiet = (spot: Spot, move: Move) =>
  !spot.position.isCheck() && isPiece(spot, move);
const takes = (spot: Spot, move: Move) => !!spot.board.pieceAt(move.to);
const isCheck = ({ position }: Spot) => position.isCheck();
/** It stands in the line of a pin, and stays in it. */
const keepsPin = ({ board, turn, position }: Spot, { from }: Move) => {
  const king = board.kingOf(turn);
  return (
    !!king &&
    from !== king &&
    !position.isCheck() &&
    board.with(from, undefined).attackers(king, position.pass().turn).length > 0
  );
};

const AFTER_A_MOVE = {
  men: [4, 26],
  withLast: ({ piece, landed }: Played) =>
    piece.role === 'pawn' && advanceOf(landed) === 3,
} as const;

export default {
  castling: {
    kingside: { make: inGames(castle('kingside'), { men: [4, 30] }) },
    queenside: { make: inGames(castle('queenside'), { men: [4, 30] }) },
    either: {
      make: inGames(castleOneWay(/blocked/), { men: [4, 28] }),
      from: 0.35,
    },
  },
  'castling-rules': {
    allowed: { make: inGames(mayCastle(/legal/)), to: 0.4, share: 3 },
    'looks-barred': {
      make: inGames(mayCastle(/legal/, looksBarred)),
      from: 0.25,
      share: 3.5,
    },
    blocked: { make: inGames(mayCastle(/blocked/)), to: 0.5 },
    check: { make: inGames(mayCastle(/out-of-check|in-check/)) },
    attacked: {
      make: inGames(mayCastle(/through|into/), { men: [6, 24] }),
      from: 0.1,
      share: 2,
    },
    king: { make: afterOuting('king'), share: 0.4, to: 0.7 },
    rook: { make: afterOuting('rook'), share: 0.4, to: 0.7 },
  },
  'en-passant': {
    take: { make: inGames(takeInPassing, AFTER_A_MOVE), share: 2 },
    yes: { make: inGames(mayPass('yes'), AFTER_A_MOVE), from: 0.1 },
    no: { make: inGames(mayPass('no'), AFTER_A_MOVE), from: 0.1 },
    with: {
      make: inGames(pawnMoves(true), AFTER_A_MOVE),
      from: 0.3,
      share: 0.7,
    },
    without: {
      make: inGames(pawnMoves(false), AFTER_A_MOVE),
      from: 0.3,
      share: 0.7,
    },
  },
  'legal-moves': {
    plain: { make: legality('legal', /^legal/, isQuiet), to: 0.4, share: 1.5 },
    takes: { make: legality('legal', /^legal/, takes), share: 1.5 },
    escapes: { make: legality('legal', /^legal/, isCheck), from: 0.3 },
    'along-pin': { make: legality('legal', /^legal/, keepsPin), from: 0.5 },
    shape: { make: legality('shape', /^wrong-shape/, isQuiet), to: 0.7 },
    blocked: {
      make: legality(
        'blocked',
        /^blocked/,
        (spot, move) => isQuiet(spot, move) && !takes(spot, move),
      ),
    },
    own: {
      make: legality('own-piece', /^own-piece/, isQuiet),
      to: 0.5,
      share: 0.7,
    },
    king: { make: legality('king', /^king/), from: 0.1 },
    ignored: { make: legality('king', /^check-ignored/, isCheck), from: 0.25 },
    pinned: { make: legality('king', /^pinned/), from: 0.35 },
  },
} satisfies Record<string, Maker>;
