// Play on against the engine: give mate, promote, or hold the draw.
import { type Game, type Move, type Position, positionAt } from 'adoube/rules';
import type { Analyst } from '../../coach/analyst.ts';
import { sketchOf } from '../../coach/finding.ts';
import { counted } from '../../coach/phrases.ts';
import { sentences } from '../../coach/voice.ts';
import { winOn } from '../../tactics/exchange.ts';
import { type Played, played } from '../../tactics/steps.ts';
import { gameArena } from '../arena.ts';
import type { PlayOut, Setup } from '../exercise.ts';
import { gameOf } from '../setup.ts';
import {
  type Feedback,
  type PlayTask,
  right,
  ruled,
  sceneOf,
  wrong,
} from '../task.ts';
import { newsOf, theyCould } from './refutation.ts';

const NODES = 60_000;

/** For the opponent and for hints alike. The same position gets the same move. */
export async function engineMove(
  analyst: Analyst,
  position: Position,
): Promise<Move | undefined> {
  return (await analyst.assess(position, NODES, true)).line[0];
}

const GOALS = {
  mate: {
    ask: (moves: string) => `Give checkmate within ${moves}`,
    hint: 'Take squares away from the king, but always leave it a move until the checkmate.',
  },
  promote: {
    ask: (moves: string) => `Promote a pawn within ${moves}`,
    hint: 'Let your king lead the way, and keep your pawn safe.',
  },
  hold: {
    ask: (moves: string) => `Hold the draw for ${moves}`,
    hint: 'Stay in front of the pawn. When you must step back, go straight back.',
  },
};

function lastStep(game: Game): Played | undefined {
  const ply = game.plies.at(-1);
  return ply && played(positionAt(game, game.plies.length - 1), ply.move);
}

const promotesSafely = ({ move, after }: Played): boolean =>
  /queen|rook/.test(move.promotion ?? '') && !winOn(after.board, move.to);

/** The last pawn, or any piece, left where it can be taken for nothing. */
function giftBy({ after, piece }: Played): Feedback | undefined {
  const own = after.board
    .pieces()
    .filter((it) => it.color === piece.color && it.role !== 'king');
  const [win] = own
    .filter(({ role }) => role !== 'pawn' || own.length === 1)
    .flatMap(({ square }) => winOn(after.board, square) ?? []);
  const [move] = win
    ? after
        .legalMoves(win.attacker.square)
        .filter(({ to }) => to === win.victim.square)
    : [];
  if (!win || !move) return undefined;
  const text = sentences(
    `${theyCould(played(after, move))}. Keep it guarded, or out of reach.`,
  );
  return wrong(
    `The ${win.victim.role} can be taken`,
    text,
    sketchOf([move.to], [move]),
  );
}

function outOfMoves({ goal, moves }: PlayOut, { after }: Played): Feedback {
  const king = after.board.kingOf(after.turn);
  const free = after.legalMoves(king).map(({ to }) => to);
  const why =
    goal === 'mate'
      ? `The king can still go to ${counted(free.length, 'square')}. Make each move take more squares away.`
      : 'There is no new queen yet. Clear a path with your king, then push the pawn.';
  const text = `That was ${counted(moves, 'move')}. ${why}`;
  return wrong(
    'Out of moves',
    text,
    sketchOf([...(king ? [king] : []), ...(goal === 'mate' ? free : [])]),
  );
}

function judgeAttack(exercise: PlayOut, step: Played, left: number) {
  if (exercise.goal === 'promote' && promotesSafely(step))
    return right(
      'Promoted!',
      `With a new ${step.landed.role}, you can go on to give checkmate.`,
      sketchOf([step.move.to]),
    );
  return giftBy(step) ?? (left === 0 ? outOfMoves(exercise, step) : undefined);
}

function judgeDefence(step: Played, isOwn: boolean, left: number) {
  if (!isOwn && promotesSafely(step)) {
    const text = `Your king lost control of ${step.move.to}. Stay in front of the pawn, and face their king when it comes forward.`;
    return wrong(
      'The pawn got through',
      text,
      sketchOf([step.move.to], [step.move]),
    );
  }
  return isOwn && left === 0
    ? right(
        'You held the draw!',
        'Your king kept the pawn from getting through.',
      )
    : undefined;
}

export function playOutTask(exercise: PlayOut & Setup): PlayTask {
  const start = gameOf(exercise);
  const arena = gameArena(start);
  const { goal, moves } = exercise;
  const movesLeft = ({ plies }: Game) =>
    moves - Math.ceil((plies.length - start.plies.length) / 2);

  function judge(game: Game): Feedback | undefined {
    const step = lastStep(game);
    if (!step || game.plies.length === start.plies.length) return undefined;
    const isOwn = step.piece.color === arena.turn;
    if (game.ending) {
      const isMet = game.ending.kind === 'checkmate' ? isOwn : goal === 'hold';
      const gift = !isMet && isOwn && giftBy(step);
      return gift || ruled(isMet ? 'right' : 'wrong', game.ending, arena.turn);
    }
    if (goal === 'hold') return judgeDefence(step, isOwn, movesLeft(game));
    return isOwn ? judgeAttack(exercise, step, movesLeft(game)) : undefined;
  }

  function news(game: Game): string | undefined {
    const step = lastStep(game);
    if (!step || game.plies.length === start.plies.length) return undefined;
    return sentences(
      step.piece.color !== arena.turn && newsOf(step),
      `You have ${counted(movesLeft(game), 'move')} left.`,
    );
  }

  return {
    mechanic: 'play',
    ask: GOALS[goal].ask(counted(moves, 'move')),
    hint: GOALS[goal].hint,
    scene: sceneOf(arena),
    arena,
    contest: {
      judge: ({ game }) => game && judge(game),
      news: ({ game }) => game && news(game),
    },
  };
}
