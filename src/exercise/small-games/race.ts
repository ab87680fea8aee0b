// Every little game is a race: a move may score, and the first to a target wins.
import { type Color, type Move, opposite, type Position } from 'adoube/rules';
import { POINTS } from '../../analysis/tactics/material.ts';
import { armyOf } from '../../analysis/tactics/safety.ts';
import { played } from '../../analysis/tactics/steps.ts';
import type { Setup } from '../exercise.ts';
import type { RaceRules } from '../goals/race.ts';
import { pieceIn, situationOf } from '../setup.ts';
import {
  boardMoves,
  boardSituation,
  positionSituation,
  type Situation,
} from '../situation.ts';
import type { Race, RaceEnd } from './facts.ts';

/** For each side. It keeps a game short when neither is getting anywhere. */
const MOST_MOVES = 30;

/** What one side is racing for, and how much of it. */
export function goalOf({ rules }: Race, color: Color) {
  const isHunted = rules.aim === 'hunt' && color === 'black';
  return isHunted
    ? ({ aim: 'far-end', target: 1 } as const)
    : { aim: rules.aim, target: rules.target ?? 1 };
}

export const movesLeft = ({ rules, deeds }: Race): number =>
  (rules.moves ?? MOST_MOVES) - Math.floor(deeds.length / 2);

export function startRace(game: RaceRules & Setup): Race {
  const { board, turn, position } = situationOf(game);
  const [stars, scores] = [game.stars ?? [], { white: 0, black: 0 }];
  return {
    rules: game,
    board,
    turn,
    position,
    stars,
    scores,
    deeds: [],
  };
}

/** A race for stars comes before the lesson on taking. */
export const allowsTaking = ({ aim }: RaceRules): boolean => aim !== 'stars';

export function movesOf({ rules, board, turn, position }: Race): Move[] {
  const moves = position?.legalMoves() ?? boardMoves(board, turn);
  return allowsTaking(rules)
    ? moves
    : moves.filter(({ to }) => !board.pieceAt(to));
}

function outcomeOf({ board, position }: Race, move: Move) {
  if (position) return played(position, move);
  const [piece, captured] = [pieceIn(board, move.from), board.pieceAt(move.to)];
  return { piece, captured, after: undefined, isCastling: false };
}

function gainBy(race: Race, move: Move, done: ReturnType<typeof outcomeOf>) {
  switch (goalOf(race, race.turn).aim) {
    case 'stars':
      return Number(race.stars.includes(move.to));
    case 'captures':
    case 'hunt':
      return done.captured ? 1 : 0;
    case 'points':
      return done.captured ? POINTS[done.captured.role] : 0;
    case 'far-end':
      return move.promotion ? 1 : 0;
    case 'checks':
      return done.after?.isCheck() ? 1 : 0;
    case 'castling':
      return Number(done.isCastling);
    case 'mate':
      return 0;
  }
}

/** After one of `movesOf(race)`. */
export function raceAfter(race: Race, move: Move): Race {
  const { rules, turn, position: before, scores } = race;
  const done = outcomeOf(race, move);
  const { piece, captured, after } = done;
  const gain = gainBy(race, move, done);
  return {
    rules,
    board: after?.board ?? race.board.moved(move),
    turn: opposite(turn),
    position: after,
    stars: race.stars.filter((star) => star !== move.to),
    scores: { ...scores, [turn]: scores[turn] + gain },
    deeds: [...race.deeds, { move, piece, captured, gain, before }],
  };
}

const mayCastle = ({ board, position }: Race, color: Color): boolean =>
  !!position?.castlingRooks.some((it) => board.pieceAt(it)?.color === color);

function endWithKings(race: Race, position: Position): RaceEnd | undefined {
  const [mover, waiter] = [race.turn, opposite(race.turn)];
  if (position.isCheckmate()) return { kind: 'mated', winner: waiter };
  if (position.isStalemate()) return { kind: 'no-move' };
  if (race.rules.aim === 'castling') {
    const loser = [waiter, mover].find((color) => !mayCastle(race, color));
    if (loser) return { kind: 'cannot-castle', winner: opposite(loser) };
  }
  const isBare = race.deeds.at(-1)?.captured && race.board.pieces().length < 3;
  return isBare ? { kind: 'bare-kings' } : undefined;
}

function endWithoutKings({ board, turn }: Race): RaceEnd | undefined {
  const army = armyOf(board, turn);
  if (army.length === 0) return { kind: 'all-taken', winner: opposite(turn) };
  const canMove = army.some(({ square }) => board.reach(square).length > 0);
  return canMove ? undefined : { kind: 'no-move' };
}

function leaderIn({ scores: { white, black } }: Race): Color | undefined {
  if (white === black) return undefined;
  return white > black ? 'white' : 'black';
}

export function endOf(race: Race): RaceEnd | undefined {
  const { position, scores } = race;
  const winner = opposite(race.turn);
  if (scores[winner] >= goalOf(race, winner).target)
    return { kind: 'target-reached', winner };
  const end = position ? endWithKings(race, position) : endWithoutKings(race);
  if (end || movesLeft(race) > 0) return end;
  return { kind: 'moves-used', winner: leaderIn(race) };
}

/** The race as the runner sees it. The arbiter judges each move first. */
export function raceSituation(race: Race): Situation {
  const { board, turn, position, deeds } = race;
  const lastMove = deeds.at(-1)?.move;
  const plain = position
    ? positionSituation(position, lastMove)
    : boardSituation(board, turn, 'in-turn', lastMove);
  return {
    ...plain,
    race,
    moves: () => movesOf(race),
    play(move) {
      const judged = plain.play(move);
      if (!judged.ok) return judged;
      const next = raceAfter(race, judged.value.lastMove ?? move);
      return { ok: true, value: raceSituation(next) };
    },
  };
}
