// When the coach may speak in a teaching game. It must not breed dependence.
import {
  type Game,
  type GameAction,
  judgeMove,
  type Move,
  positionAt,
} from 'adoube/rules';
import type { Words } from '../coach/finding.ts';
import type { Reason } from '../coach/reason.ts';
import { materialLead, POINTS } from '../tactics/material.ts';
import { armyOf } from '../tactics/safety.ts';
import { type Played, played } from '../tactics/steps.ts';
import type { Host } from './host.ts';
import { type GameRecord, learnerColor } from './record.ts';

/** A move that the coach asks about before the game goes on. */
export interface Slip {
  readonly step: Played;
  readonly reason: Reason;
  readonly wasHasty: boolean;
  /** A move that would end the game is held back, and not yet made. */
  readonly held?: Move;
}

export interface Coached {
  readonly type: 'coached';
  readonly slip?: Slip | undefined;
  readonly praise?: Words | undefined;
}

const HASTY_MS = 3000;

export function stepAt(game: Game, ply: number): Played | undefined {
  const move = game.plies[ply]?.move;
  return move && played(positionAt(game, ply), move);
}

const movesIn = ({ log }: Game) => log.filter(({ type }) => type === 'move');

export const lastMoveSeq = (game: Game): number =>
  movesIn(game).at(-1)?.seq ?? 0;

const questionsIn = ({ help }: GameRecord) =>
  help.filter(({ kind }) => kind === 'question');

/** A reload may bring the same question again, and that costs nothing. */
export const wasAsked = (record: GameRecord, game: Game): boolean =>
  questionsIn(record).some(({ seq }) => seq >= lastMoveSeq(game));

const mayAsk = (record: GameRecord): boolean =>
  questionsIn(record).length < (record.coaching?.questions ?? 0);

/** From the moment that the position was put before the learner. */
function wasHasty(game: Game): boolean {
  const seq = lastMoveSeq(game);
  const since = game.log.findLast(
    (it) => it.seq < seq && /start|move|takeback|resume/.test(it.type),
  );
  return (game.log[seq]?.at ?? 0) - (since?.at ?? 0) < HASTY_MS;
}

export function stalemateIn(
  record: GameRecord,
  game: Game,
  action: GameAction,
): Slip | undefined {
  const { board, turn } = game.position;
  const isOwn =
    action.type === 'move' &&
    turn === learnerColor(record) &&
    (action.color ?? turn) === turn;
  if (!isOwn || !mayAsk(record) || materialLead(board, turn) <= 0)
    return undefined;
  const judged = judgeMove(game.position, action.move);
  const step = judged.ok ? played(game.position, judged.value) : undefined;
  if (!step?.after.isStalemate()) return undefined;
  return {
    step,
    reason: { kind: 'stalemates', line: [], points: 0 },
    wasHasty: false,
    held: step.move,
  };
}

export const isWatched = (record: GameRecord, game: Game): boolean =>
  !!record.coaching?.questions && (mayAsk(record) || wasAsked(record, game));

/** A coach that cannot load says nothing, and the game goes on. */
export async function lookOver(
  host: Host,
  record: GameRecord,
  game: Game,
  signal: AbortSignal,
): Promise<Coached> {
  const step = stepAt(game, game.plies.length - 1);
  const last = stepAt(game, game.plies.length - 2);
  const advice = await host
    .watcher?.()
    .then((watcher) => step && watcher.check(step, last, signal))
    .catch(() => undefined);
  const reason = advice?.reason;
  const isNudged = !!record.coaching?.nudges && wasHasty(game);
  return {
    type: 'coached',
    praise: advice?.praise,
    slip: step && reason && { step, reason, wasHasty: isNudged },
  };
}

/** Less than a queen behind, with a piece or two to fight with. */
export function isWorthPlaying(
  record: GameRecord,
  { position: { board } }: Game,
): boolean {
  const color = learnerColor(record);
  const points = armyOf(board, color).reduce(
    (sum, { role }) => sum + POINTS[role],
    0,
  );
  return (
    !!record.coaching?.nudges &&
    points >= 6 &&
    materialLead(board, color) >= -POINTS.queen
  );
}
