// What calls a member to a board: their games in play, and rematches.
import * as z from 'zod/mini';
import type { Header } from '../match/match.ts';
import { id } from '../match/messages.ts';
import type { Done } from '../views.ts';

/** A rematch is asked for over the socket. `gameId` is the game that is over. */
export const SUMMONS_CALLS = {
  summons: z.object({}),
  acceptRematch: z.object({ gameId: id }),
  /** The asker takes it back, or the other says no. It may have gone already. */
  dropRematch: z.object({ gameId: id }),
};

export interface Rematch {
  readonly gameId: string;
  /** The other player's. */
  readonly name: string;
  /** Only `offered` is the other's request. The rest are of the member's own. */
  readonly state: 'offered' | 'awaited' | 'refused' | 'unanswered';
  /** Nobody is told when a request runs out. */
  readonly endsIn: number | null;
}

export interface Summons {
  /** The newest first. */
  readonly games: readonly Header[];
  readonly rematches: readonly Rematch[];
}

export interface SummonsAnswers {
  summons: Summons;
  acceptRematch: { readonly gameId: string };
  dropRematch: Done;
}
