// A position from a game, as an exercise. It names neither player.
import { makeFen, makeSan } from 'adoube/rules';
import { type Played, sanOf } from '../../analysis/tactics/steps.ts';
import type { Analyst } from '../../coach/analyst.ts';
import { isFault } from '../../coach/moments.ts';
import { type MoveReview, reviewMove } from '../../coach/review.ts';
import type { AuthorLine, AuthorMove } from '../../exercise/goals/lines.ts';
import { startIn } from '../answer.ts';
import { goodMovesAt, turnsFrom } from '../checks/check.ts';
import type { OwnItem } from '../set.ts';

export interface GameToUse {
  readonly steps: readonly Played[];
  /** The same moves with an author's comments, if it is a game from the set. */
  readonly line?: AuthorLine;
}

/** The position after so many plies, with the move that led to it. */
export function setupAt(
  { steps }: GameToUse,
  ply: number,
): Pick<OwnItem, 'fen' | 'played'> {
  const [last, first] = [steps[ply - 1], steps[0]];
  if (last) return { fen: makeFen(last.before), played: sanOf(last) };
  if (!first) throw new RangeError('The game has no moves');
  return { fen: makeFen(first.before) };
}

/** The move to put in its place. An author's move stands unless it is a real mistake. */
export const betterIn = ({ line }: GameToUse, review: MoveReview) =>
  line && !isFault(review) ? undefined : review.better;

/** So that a pupil who finds another good move is not told that it is wrong. */
async function goodMovesIn(analyst: Analyst, item: Omit<OwnItem, 'id'>) {
  const start = startIn(item);
  const [turn] = start ? turnsFrom(start) : [];
  return turn ? (await goodMovesAt(analyst, turn)).map(sanOf) : [];
}

/** A move that the coach criticises becomes a wrong try. Any other is the answer. */
export async function itemAt(
  game: GameToUse,
  ply: number,
  analyst: Analyst,
  known?: MoveReview,
): Promise<Omit<OwnItem, 'id'>> {
  const [step, setup] = [game.steps[ply], setupAt(game, ply)];
  if (!step) return { ...setup, moves: [] };
  const better = betterIn(game, known ?? (await reviewMove(analyst, step)));
  const { comment, marks } = game.line?.[ply] ?? {};
  const played: AuthorMove = {
    move: sanOf(step),
    ...(comment && { comment }),
    ...(marks && { marks }),
  };
  const answer = better ? { move: makeSan(step.before, better) } : played;
  const others = (await goodMovesIn(analyst, { ...setup, moves: [answer] }))
    .filter((move) => move !== answer.move && move !== played.move)
    .map((move) => [{ move, isRight: true }]);
  const instead = better ? [...others, [played]] : others;
  return {
    ...setup,
    moves: [{ ...answer, ...(instead.length > 0 && { instead }) }],
  };
}
