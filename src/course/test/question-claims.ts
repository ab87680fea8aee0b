// What each kind of verdict on a question claims, checked on the board itself.
import { makeFen, makeSan, opposite, startingPosition } from 'adoube/rules';
import { expect } from 'vitest';
import { POINTS } from '../../analysis/tactics/material.ts';
import { played, playedLine, stepsFrom } from '../../analysis/tactics/steps.ts';
import { gameOf } from '../../exercise/setup.ts';
import {
  aims,
  armyOn,
  isGuarded,
  isLight,
  isMating,
  isPlainlyLost,
  isSafeOn,
  MOVE_CLAIMS,
  stands,
  worthOf,
} from './move-claims.ts';

const is = (value, wanted = true) => expect(Boolean(value)).toBe(wanted);
const pointsOf = (pieces) =>
  pieces.reduce((sum, it) => sum + POINTS[it.role], 0);

const canTake = (position, square) =>
  stepsFrom(position).some((it) => it.captured?.square === square);
const bears = (board, piece, on) =>
  board.attacks(piece.square).includes(on.square);

/** A table of claims, for the fact that a verdict holds as `field`. */
const within =
  (field, claims) =>
  (verdict, { exercise, task, ...rest }) => {
    const { board, orientation: you } = task.scene;
    const fact = verdict[field];
    const pieces = [fact.piece, fact.on, fact.guard].filter(Boolean);
    stands(board, ...pieces);
    const game = () => gameOf(exercise);
    claims[fact.kind]?.(fact, {
      ...verdict,
      ...rest,
      task,
      exercise,
      board,
      you,
      game,
    });
  };

function isPinned(board, { square, color, role }, you) {
  const without = board.with(square, undefined);
  return (
    color === you &&
    role !== 'king' &&
    without.attackers(board.kingOf(you), opposite(you)).length > 0
  );
}

const checksOn = (square, game) =>
  stepsFrom(game().position.pass()).filter(
    (it) => it.move.to === square && it.after.isCheck(),
  );

const onLine =
  (isSo) =>
  ({ line }, { square }) =>
    is(square.includes(line), isSo);

const fileGap = (a, b) =>
  Math.abs(a.square.charCodeAt(0) - b.square.charCodeAt(0));
const lead = (pawn, { square }) =>
  (square[1] - pawn.square[1]) * (pawn.color === 'white' ? 1 : -1);
const otherPawns = (board, pawn, color) =>
  armyOn(board, color).filter(
    (it) => it.role === 'pawn' && it.square !== pawn.square,
  );
const friendsOf = (board, pawn, files) =>
  otherPawns(board, pawn, pawn.color).filter(
    (it) => fileGap(it, pawn) === files,
  );
const foesOf = (board, pawn) => otherPawns(board, pawn, opposite(pawn.color));
const isWatched = ({ piece, crossing }, board) =>
  foesOf(board, piece).some((it) =>
    board.attacks(it.square).includes(crossing),
  );

const PAWN_REASONS = {
  'pawn-is-passed': ({ piece }, { board }) =>
    is(
      foesOf(board, piece).every(
        (it) => fileGap(it, piece) > 1 || lead(piece, it) <= 0,
      ),
    ),
  'pawn-in-the-way': ({ piece, other }) =>
    is(
      other.color !== piece.color &&
        fileGap(piece, other) === 0 &&
        lead(piece, other) > 0,
    ),
  'pawn-on-watch': (it, { board }) =>
    is(isWatched(it, board) && it.crossing[0] === it.piece.square[0]),
  'pawn-under-attack': ({ piece, other }, { board }) =>
    aims(board, other, piece),
  'pawn-is-doubled': ({ piece, other }, { board }) =>
    expect(friendsOf(board, piece, 0)).toContainEqual(other),
  'only-one-on-its-file': ({ piece }, { board }) =>
    expect(friendsOf(board, piece, 0)).toEqual([]),
  'pawn-is-isolated': ({ piece }, { board }) =>
    expect(friendsOf(board, piece, 1)).toEqual([]),
  'has-a-neighbour': ({ piece, other }, { board }) =>
    expect(friendsOf(board, piece, 1)).toContainEqual(other),
  'pawn-is-backward': (it, { board }) =>
    is(
      isWatched(it, board) &&
        friendsOf(board, it.piece, 1).every((pawn) => lead(it.piece, pawn) > 0),
    ),
  'not-left-behind': ({ piece, other }) =>
    is(fileGap(piece, other) === 1 && lead(piece, other) <= 0),
  'free-to-catch-up': (it, { board }) => is(isWatched(it, board), false),
};

const REASONS = {
  ...PAWN_REASONS,
  'empty-square': (_, { board, square }) => is(board.pieceAt(square), false),
  'in-reach': ({ piece }, { board, square, game, exercise }) =>
    is(
      exercise.goal.asks === 'legal' || exercise.played
        ? game().position.isLegal({ from: piece.square, to: square })
        : board.reach(piece.square).includes(square),
    ),
  attacks: ({ piece, on }, { board }) => aims(board, piece, on),
  guards: ({ piece, on }, { board }) =>
    is(piece.color === on.color && bears(board, piece, on)),
  'no-attack': ({ piece, on }, { board }) =>
    is(piece.color !== on.color && bears(board, piece, on), false),
  'no-guard': ({ piece, on }, { board }) =>
    is(piece.color === on.color && bears(board, piece, on), false),
  attacked: ({ piece, attacks: [{ attacker }] }, { board }) =>
    aims(board, attacker, piece),
  'not-attacked': ({ piece }, { board }) =>
    is(
      armyOn(board, opposite(piece.color)).some((it) =>
        bears(board, it, piece),
      ),
      false,
    ),
  shields: ({ piece }, { board, you }) => is(isPinned(board, piece, you)),
  'not-pinned': ({ piece }, { board, you }) =>
    is(isPinned(board, piece, you), false),
  guarded: ({ piece, guard }, { board }) =>
    is(guard.color === piece.color && bears(board, guard, piece)),
  unguarded: ({ piece }, { board }) => is(isGuarded(board, piece), false),
  'cannot-go': ({ piece }, { board, square }) =>
    expect(board.reach(piece.square)).not.toContain(square),
  'lost-there': ({ piece, taker }, { board, square }) =>
    aims(board.moved({ from: piece.square, to: square }), taker, {
      ...piece,
      square,
    }),
  'safe-there': ({ piece }, { board, square }) =>
    isSafeOn(board, piece, square),
  'check-there': (_, { square, game }) => is(checksOn(square, game).length),
  'no-check-there': (_, { square, game }) =>
    expect(checksOn(square, game)).toEqual([]),
  'other-role': ({ piece, role }) => expect(piece.role).not.toBe(role),
  'on-file': onLine(true),
  'on-rank': onLine(true),
  'off-file': onLine(false),
  'off-rank': onLine(false),
  'in-centre': (_, { square }) => expect(square).toMatch(/[de][45]/),
  'off-centre': (_, { square }) => expect(square).not.toMatch(/[de][45]/),
  'wins-nothing'({ step: { after, captured, landed } }) {
    is(after.isCheckmate(), false);
    if (!captured) return;
    is(canTake(after, landed.square));
    expect(POINTS[captured.role]).toBeLessThanOrEqual(POINTS[landed.role]);
  },
  'their-own': ({ piece }, { you }) => expect(piece.color).toBe(opposite(you)),
  'out-of-reach': (_, { square, game }) =>
    is(
      game()
        .position.pass()
        .legalMoves()
        .some(({ to }) => to === square),
      false,
    ),
};

function threat({ line, trade }, { exercise }) {
  const steps = playedLine(
    gameOf(exercise).position.pass(),
    line.map(({ move }) => move),
  );
  is(steps.at(-1).after.isCheckmate(), !trade);
  if (trade) expect(worthOf(trade.won)).toBeGreaterThan(worthOf(trade.lost));
}

function fault(verdict) {
  const {
    step,
    startsBefore,
    line: [first],
  } = verdict.fault;
  if (!startsBefore)
    return MOVE_CLAIMS.refuted(verdict, {
      after: { position: step.after, board: step.after.board },
    });
  is(step.before.isLegal(first.move));
  is(first.captured || first.after.isCheckmate());
}

/** The pieces, pawns aside, that the side to move could take for less. */
const prizesIn = (position) =>
  stepsFrom(position).filter(
    ({ captured, piece, after }) =>
      captured &&
      POINTS[captured.role] -
        (canTake(after, captured.square) ? POINTS[piece.role] : 0) >
        1,
  );

function givesNothingAway({ step: { after, captured } }) {
  is(isMating(after), false);
  const paid = captured ? POINTS[captured.role] : 0;
  const lost = prizesIn(after).filter((it) => POINTS[it.captured.role] > paid);
  expect(lost.map(({ move }) => makeSan(after, move))).toEqual([]);
}

/** How often the last position of a game has stood. */
function timesSeen({ start, plies }) {
  const steps = playedLine(
    start,
    plies.map(({ move }) => move),
  );
  const keys = [start, ...steps.map(({ after }) => after)].map((it) =>
    makeFen(it).split(' ').slice(0, 4).join(),
  );
  return keys.filter((it) => it === keys.at(-1)).length;
}

const mates = ({ mate, winner }) => {
  if (mate) is(mate.isCheckmate());
  if (winner) expect(mate.turn).toBe(opposite(winner));
};

const LEAVES = {
  'cannot-move': ({ piece }, { game }) =>
    expect(game().position.legalMoves(piece.square)).toEqual([]),
  'cannot-be-taken': ({ piece }, { game }) =>
    is(canTake(game().position, piece.square), false),
};

const TRUTHS = {
  'in-check'({ ruling: { checkers, king } }, { board, you }) {
    expect(king.color).toBe(you);
    for (const it of checkers) aims(board, it, king);
  },
  'not-in-check': ({ king }, { board, you }) =>
    expect(board.attackers(king, opposite(you))).toEqual([]),
  'can-move'({ wayOut: { piece, to }, isCheck }, { game }) {
    is(
      game()
        .position.legalMoves(piece.square)
        .some((it) => it.to === to),
    );
    is(game().position.isCheck(), isCheck);
  },
  'mate-possible': mates,
  'won-by-help': mates,
  'castling-allowed': ({ move }, { game }) =>
    is(played(game().position, move).isCastling),
  'legal-move': (_, { task, game }) =>
    is(game().position.isLegal(task.question.deed.move)),
  'move-allowed': within('leave', LEAVES),
  'claim-upheld': ({ ending, game }) =>
    is(
      ending.kind === 'fifty-moves'
        ? game.position.halfmoves >= 100
        : timesSeen(game) === 3,
    ),
  'too-few-repeats': ({ ruling, game }) =>
    expect(timesSeen(game)).toBe(ruling.occurrences),
  'count-restarted': ({ step }) =>
    is(step.captured || step.piece.role === 'pawn'),
  'points-lead'({ leader }, { board }) {
    const [white, black] = ['white', 'black'].map((it) =>
      pointsOf(armyOn(board, it)),
    );
    expect(leader).toBe(
      ['black', undefined, 'white'][Math.sign(white - black) + 1],
    );
  },
  'points-traded'({ balance, captures }, { board, you }) {
    let sum = 0;
    for (const { attacker, victim } of captures) {
      aims(board, attacker, victim);
      board = board.moved({ from: attacker.square, to: victim.square });
      sum += POINTS[victim.role] * (victim.color === you ? -1 : 1);
    }
    expect(sum).toBe(balance);
  },
  'light-corner': ({ corner }) => is(isLight(corner)),
  'time-shown'({ sum: { shows, thinks, delay, increment }, clocks }, { you }) {
    const seconds = shows - Math.max(0, thinks - delay) + increment;
    expect(clocks.left[you]).toBe(1000 * seconds);
  },
  unsafe: fault,
  outnumbers({ attackers, guards, step }) {
    expect(attackers).toBeGreaterThan(guards);
    is(canTake(step.after, step.landed.square));
  },
  'holds-its-own': ({ taker, step }) =>
    aims(step.after.board, taker, step.landed),
  'out-of-danger'(truth) {
    is(canTake(truth.step.after, truth.step.landed.square), false);
    givesNothingAway(truth);
  },
};

/** Why each cause is not the one. */
const NOT_THE_CAUSE = {
  threat({ step: { before }, startsBefore, line: [reply] }) {
    if (startsBefore || before.isCheck()) return;
    const same = stepsFrom(before.pass()).find(
      ({ move }) => move.from === reply.move.from && move.to === reply.move.to,
    );
    is(same?.after.isCheckmate(), false);
    is(same?.captured && isPlainlyLost(before.board, same.captured), false);
  },
  loose: ({ kind, victim, step }) =>
    is(
      kind !== 'allows-mate' && victim && !isGuarded(step.after.board, victim),
      false,
    ),
  capture: ({ step }) => expect(prizesIn(step.before)).toEqual([]),
};

export const QUESTION_CLAIMS = {
  'all-marked': ({ count }, { answer }) => expect(answer).toHaveLength(count),
  'extra-mark': within('reason', REASONS),
  'missing-mark': within('reason', REASONS),
  'no-threat-there': within('reason', REASONS),
  'main-threat': threat,
  'lesser-threat': threat,
  misplaced({ piece, homes }) {
    const { board } = startingPosition();
    expect(homes).not.toEqual([]);
    stands(board, ...homes.map((square) => ({ ...piece, square })));
  },
  chosen: within('truth', TRUTHS),
  'touch-kept': within('leave', LEAVES),
  'better-move': givesNothingAway,
  'worse-by-fault': fault,
  'move-read': ({ step }, { before, move }) =>
    expect(makeSan(before.position, move)).toBe(
      makeSan(step.before, step.move),
    ),
  'move-misread': ({ step, made }) =>
    expect(makeFen(made.after)).not.toBe(makeFen(step.after)),
  'slip-found': fault,
  'cause-named': fault,
  'other-cause': ({ cause, fault }) => NOT_THE_CAUSE[cause]?.(fault),
  'slipped-again': fault,
  'slip-is-later'(verdict) {
    givesNothingAway(verdict);
    if (!verdict.step.captured)
      expect(prizesIn(verdict.step.before)).toEqual([]);
  },
  'did-better': givesNothingAway,
};
