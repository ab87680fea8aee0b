import type { Color } from 'adoube/rules';
import { playedLine, stepsIn } from '../../../../analysis/tactics/steps.ts';
import { stepsOf } from '../../../../coach/review.ts';
import { mainLine } from '../../../../exercise/puzzles/tree.ts';
import { viewpointOf } from '../../../../play/seats.ts';
import { incoming } from '../../../../records/sync.ts';
import type { OwnItem } from '../../../../teach/set.ts';
import type { GameToUse } from '../../../../teach/sources/from-game.ts';
import { askedAt } from '../../../../teach/start.ts';
import { call } from '../../../host/club.ts';
import { loadGame } from '../../../storage/games.ts';
import {
  readRecord,
  type StoredGame,
  type Unreadable,
} from '../../../storage/read-record.ts';
import { loadReview, type StoredReview } from '../../../storage/reviews.ts';
import { loadTree } from '../../../storage/trees.ts';

export interface OpenGame extends GameToUse {
  /** The side whose mistakes matter, if only one's do. */
  readonly color?: Color | undefined;
  readonly stored?: StoredReview | undefined;
}

const opened = (read: StoredGame | Unreadable): OpenGame | undefined =>
  typeof read === 'string'
    ? undefined
    : { steps: stepsIn(read.game), color: viewpointOf(read.record) };

export async function openPupils(pupilId: string, gameId: string) {
  const { body } = await call('pupilGame', { pupilId, gameId });
  return body ? opened(readRecord(incoming(gameId, body))) : undefined;
}

export async function openOwn(id: string): Promise<OpenGame | undefined> {
  const [played, stored] = [opened(await loadGame(id)), await loadReview(id)];
  if (played) return { ...played, stored };
  const read = await loadTree(id);
  return typeof read === 'string'
    ? undefined
    : { steps: stepsOf(read.tree), color: stored?.color, stored };
}

export function openShown(item: OwnItem): OpenGame | undefined {
  const start = askedAt(item);
  if (!start?.position) return undefined;
  const moves = mainLine(start, item.moves).map(({ deed }) => deed.move);
  return { steps: playedLine(start.position, moves), line: item.moves };
}
