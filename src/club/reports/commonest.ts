// A pupil's commonest mistake. The club has their games and turning points, but no reviews.
import { replayGame, treeOf } from 'adoube/rules';
import { forcedGain } from '../../analysis/tactics/gain.ts';
import { materialLead } from '../../analysis/tactics/material.ts';
import type { Played } from '../../analysis/tactics/steps.ts';
import { criticise } from '../../coach/criticism.ts';
import { stepsOf } from '../../coach/review.ts';
import { isTopic, type Topic, topicOf } from '../../course/topics.ts';
import {
  type Commonest,
  ranked,
  ruledIn,
} from '../../learner/habits/commonest.ts';
import { habitsOf, type OwnGame } from '../../learner/habits/habits.ts';
import { type GameRecord, learnerColor } from '../../play/record.ts';

/** What went wrong in a game, as far as can be told without an engine. */
export interface GameFaults {
  /** A topic for each piece that was simply taken. */
  readonly lost: readonly Topic[];
  readonly ruled: readonly Topic[];
}

/** Lets the host get on with its other work. */
type Pause = () => Promise<void>;

export const LATEST_MISTAKES = 15;
/** About 300 moves. A longer game is not replayed: that would hold the host up. */
const LONGEST_LOG = 600;
/** A pawn may be given on purpose. */
const PIECE = 2;

/** The reply that was played stands in for the engine's, and is proved likewise. */
function lossTo(step: Played, reply: Played | undefined) {
  if (!reply?.captured) return undefined;
  const base = materialLead(step.before.board, reply.piece.color);
  const loss = forcedGain(step.after, [reply.move], base, 1);
  if (!loss || loss.points < PIECE) return undefined;
  return criticise(step, { reason: { kind: 'loses-material', ...loss } });
}

/** Only an engine can tell a sacrifice from a slip, so a win is taken on trust. */
async function lossesIn({ steps, color, record }: OwnGame, pause: Pause) {
  const end = record?.log.at(-1);
  if (end?.type === 'end' && end.ending.winner === color) return [];
  const topics: Topic[] = [];
  for (const [ply, step] of steps.entries()) {
    // In check there may have been no better move.
    if (step.piece.color !== color || step.before.isCheck()) continue;
    await pause();
    const loss = lossTo(step, steps[ply + 1]);
    if (loss) topics.push(topicOf(loss));
  }
  return topics;
}

/** It replays the game, so keep what it gives. Nothing, if the log is damaged. */
export async function faultsInGame(
  record: GameRecord,
  pause: Pause,
): Promise<GameFaults | undefined> {
  if (record.log.length > LONGEST_LOG) return { lost: [], ruled: [] };
  const replayed = replayGame(record.log);
  if (!replayed.ok) return undefined;
  const steps = stepsOf(treeOf(replayed.value));
  const game = { id: record.id, steps, color: learnerColor(record), record };
  return { lost: await lossesIn(game, pause), ruled: ruledIn(habitsOf(game)) };
}

/** Of the latest games and the latest turning points' topics, the oldest first. */
export function commonestMistake(
  games: readonly (GameFaults & { readonly isReviewed: boolean })[],
  found: readonly string[],
): Commonest | undefined {
  const played = games.flatMap(({ lost, ruled, isReviewed }) =>
    isReviewed ? ruled.filter((it) => it === 'illegal') : [...lost, ...ruled],
  );
  return ranked([...found.filter(isTopic), ...played])[0];
}
