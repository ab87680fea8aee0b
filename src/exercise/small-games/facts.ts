// How a little game stands, and what can be said of it.
import type {
  Board,
  Color,
  Move,
  PlacedPiece,
  Position,
  Square,
} from 'adoube/rules';
import type { RaceRules } from '../goals/race.ts';
import type { Judged } from '../outcome.ts';

/** One move, and what came of it. */
interface Deed {
  readonly move: Move;
  readonly piece: PlacedPiece;
  readonly captured: PlacedPiece | undefined;
  readonly gain: number;
  /** Only where there are kings. */
  readonly before: Position | undefined;
}

export interface Race {
  readonly rules: RaceRules;
  readonly board: Board;
  readonly turn: Color;
  /** With both kings, the whole Laws of movement apply. */
  readonly position: Position | undefined;
  /** Those that nobody has yet. */
  readonly stars: readonly Square[];
  readonly scores: Readonly<Record<Color, number>>;
  readonly deeds: readonly Deed[];
}

export type RaceEnd =
  | { kind: 'target-reached' | 'all-taken' | 'mated'; winner: Color }
  | { kind: 'cannot-castle'; winner: Color }
  | { kind: 'moves-used'; winner: Color | undefined }
  | { kind: 'no-move' | 'bare-kings'; winner?: undefined };

interface Told {
  readonly race: Race;
  /** The computer's name. A lesson's computer has none. */
  readonly rival: string | undefined;
  /** Two people play, and neither is "you". */
  readonly isShared: boolean;
}

export type RaceQuestion = Told & { readonly kind: 'race' };

export type RaceStanding = Told & { readonly kind: 'racing' };

export type RaceVerdict = Judged<
  | (Told & { kind: 'race-over'; end: RaceEnd })
  | { kind: 'no-taking'; move: Move }
>;

export interface RaceHint {
  readonly kind: 'race-hint';
  readonly race: Race;
}
