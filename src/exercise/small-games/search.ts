// How the computer plays a little game, whose rules no engine knows.

import {
  type Move,
  opposite,
  type PlacedPiece,
  type Square,
} from 'adoube/rules';
import {
  advanceOf,
  between,
  fileOf,
  rankOf,
} from '../../analysis/tactics/geometry.ts';
import { POINTS } from '../../analysis/tactics/material.ts';
import { isOrdinary } from '../../analysis/tactics/steps.ts';
import { byWeight, oneOf, type Random } from '../chance.ts';
import type { Race } from './facts.ts';
import type { Level } from './levels.ts';
import { endOf, movesOf, raceAfter } from './race.ts';

const WIN = 1000;
/** A mark on the scoreboard, in pawns. */
const SCORE = 4;

const offCentre = ({ square }: PlacedPiece): number =>
  Math.abs(fileOf(square) - 3.5) + Math.abs(rankOf(square) - 3.5);

/** What keeps a king from castling, on the side where there is least. */
function obstaclesTo({ board, position }: Race, king: PlacedPiece): number {
  const isBarred = (square: Square, steps: number) =>
    board.pieceAt(square) ||
    (steps < 2 && board.attackers(square, opposite(king.color)).length > 0);
  const counts = (position?.castlingRooks ?? [])
    .filter((rook) => board.pieceAt(rook)?.color === king.color)
    .map((rook) => between(king.square, rook).filter(isBarred).length);
  return Math.min(...counts);
}

/** What a piece is worth to this race, beyond its points. */
function promiseOf(race: Race, piece: PlacedPiece): number {
  const { aim } = race.rules;
  if (piece.role === 'pawn' && (aim === 'far-end' || aim === 'hunt'))
    return (advanceOf(piece) - 1) ** 2 / 20;
  if (piece.role !== 'king') return 0;
  if (aim === 'castling') return -SCORE * obstaclesTo(race, piece);
  return aim === 'mate' ? -offCentre(piece) / 10 : 0;
}

/** Of the side to move. In a hunt the two sides' scores do not compare. */
const leadIn = ({ rules, scores, turn }: Race): number =>
  rules.aim === 'hunt' ? 0 : scores[turn] - scores[opposite(turn)];

/** For the side that has just moved. */
function evaluate(race: Race): number {
  const { board, turn } = race;
  let value = -SCORE * leadIn(race);
  for (const piece of board.pieces()) {
    const worth = POINTS[piece.role] + promiseOf(race, piece);
    value += piece.color === turn ? -worth : worth;
  }
  return value;
}

const choicesIn = (race: Race): Move[] => movesOf(race).filter(isOrdinary);

/** To its mover, looking `depth` plies ahead. Below `floor` it is only a bound. */
function worthOf(race: Race, move: Move, depth: number, floor = -Infinity) {
  const after = raceAfter(race, move);
  const end = endOf(after);
  if (end && !end.winner) return 0;
  if (end) return (end.winner === race.turn ? 1 : -1) * (WIN + depth);
  if (depth === 1) return evaluate(after);
  let worst = Infinity;
  for (const reply of choicesIn(after)) {
    worst = Math.min(worst, -worthOf(after, reply, depth - 1, -worst));
    if (worst < floor) break;
  }
  return worst;
}

/** One of the best moves that a search to `depth` plies can find. */
export function bestMove(race: Race, depth: number, random: Random = () => 0) {
  let best: Move[] = [];
  let top = -Infinity;
  for (const move of choicesIn(race)) {
    const worth = worthOf(race, move, depth, top);
    if (worth > top) [best, top] = [[], worth];
    if (worth === top) best.push(move);
  }
  return oneOf(best, random);
}

/** It sees the reply. Among stars it sees its own next move too, and so a route. */
const sightIn = ({ rules }: Race): number => (rules.aim === 'stars' ? 3 : 2);

/** A hint looks further than any opponent, where there are few moves to look at. */
export function hintedMove(race: Race, random?: Random): Move | undefined {
  const { board } = race;
  const moves = board.pieces().flatMap(({ square }) => board.reach(square));
  return bestMove(race, moves.length <= 44 ? 4 : sightIn(race), random);
}

/** It ends nothing and takes nothing, and if it can, it leaves a gift. */
function kindMove(race: Race, random: Random): Move | undefined {
  const all = byWeight(choicesIn(race), () => 1, random);
  const mild = all.filter((move) => {
    const after = raceAfter(race, move);
    return !endOf(after) && !after.deeds.at(-1)?.captured;
  });
  // To give a queen would end most games at once, so it is no better than a knight.
  const floor = -evaluate(race) - POINTS.knight;
  return (mild.length > 0 ? mild : all)
    .slice(0, 8)
    .map((move) => ({ move, worth: Math.max(floor, worthOf(race, move, 2)) }))
    .sort((a, b) => a.worth - b.worth)[0]?.move;
}

type Player = (race: Race, random: Random) => Move | undefined;

/** Any, but one that loses on the spot. */
const anyMove: Player = (race, random) =>
  byWeight(choicesIn(race), () => 1, random).find(
    (move) => worthOf(race, move, 1) > -WIN,
  ) ?? bestMove(race, 1);

const PLAYERS: Record<Level, Player> = {
  /** Pip may catch up, which keeps a game close, but seldom goes on to win it. */
  'human-200'(race, random) {
    const [roll, best] = [random(), bestMove(race, 1, random)];
    if (!best || roll < 0.05) return best;
    const catchesUp = leadIn(race) < 0 && !endOf(raceAfter(race, best));
    return catchesUp && roll < 0.5 ? best : kindMove(race, random);
  },
  /** Sprout mostly takes what there is, and never looks at the reply. */
  'human-400': (race, random) =>
    random() < 0.7 ? bestMove(race, 1, random) : anyMove(race, random),
  /** Clover sees the reply, and plans a route among stars. */
  'human-600': (race, random) => bestMove(race, sightIn(race), random),
};

export const moveBy = (level: Level, race: Race, random: Random) =>
  PLAYERS[level](race, random);
