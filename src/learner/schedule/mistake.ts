import type { Color, Move } from 'adoube/rules';
import type { Reason } from '../../coach/reason.ts';

/** A turning point from a review, with all that is needed to try it again. */
export interface Mistake {
  /** `game:ply`. */
  readonly id: string;
  /** Before the move. */
  readonly fen: string;
  readonly lastMove?: Move | undefined;
  readonly move: Move;
  readonly better: Move;
  readonly reason?: Reason | undefined;
  /** One of `TOPICS`. */
  readonly topic: string;
  /** When it was first reviewed. */
  readonly at: number;
}

/** Whose move it was. */
export const sideOf = ({ fen }: Mistake): Color =>
  fen.includes(' w ') ? 'white' : 'black';

export const gameOf = ({ id }: Pick<Mistake, 'id'>): string =>
  id.slice(0, id.lastIndexOf(':'));
