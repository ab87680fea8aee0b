// What the screens of a tournament need, from this browser or from a club.
import type { ReactNode } from 'react';
import type { Change } from '../../club/tournament/change.ts';
import type {
  Entrant,
  Round,
  Tournament,
} from '../../club/tournament/tournament.ts';

export interface TournamentHost {
  readonly tournament: Tournament;
  /** Its address. Each of its screens is one step below that. */
  readonly path: string;
  /** The address of the list that it is in. */
  readonly listPath: string;
  /** Resolves once `tournament` shows it, or rejects with words for the teacher. */
  change(change: Change): Promise<void>;
  remove(): Promise<void>;
  /** Only in a club, where games may be on screens. */
  readonly club?: {
    /** The address of every game in play. */
    readonly boardsPath: string;
    /** Players are chosen from these, and not typed in. */
    readonly pupils: readonly (Entrant & { readonly isSignedIn: boolean })[];
    /** Shows which of these are in another game, and lets the teacher stop it. */
    stillPlaying(ids: string[], leaveOut?: (ids: string[]) => void): ReactNode;
    /** With the moves of the games on screens. */
    pgn(): Promise<string>;
  };
}

export interface HostProps {
  readonly host: TournamentHost;
}

export interface RoundProps extends HostProps {
  readonly round: Round;
  readonly number: number;
}

/** With no number, it is the latest round. */
export const roundPath = ({ path }: TournamentHost, number?: number) =>
  `${path}/round${number ? `?number=${number}` : ''}`;
