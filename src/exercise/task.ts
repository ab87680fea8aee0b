// An exercise made ready to play. There are six mechanics, and a component
// knows only these: a new kind of exercise or a new lesson touches none.
import type {
  Board,
  Color,
  Move,
  Piece,
  PlacedPiece,
  Square,
} from 'adoube/rules';
import type { Sketch } from '../coach/finding.ts';
import type { Aids } from './aids.ts';
import type {
  PlayHint,
  PlayQuestion,
  PlayVerdict,
  Standing,
  Tally,
} from './endings/facts.ts';
import type { Exhibit } from './exhibit.ts';
import type {
  MoveQuestion,
  MoveReply,
  MoveVerdict,
} from './judges/moves/facts.ts';
import type { Answered } from './judges/questions/answered.ts';
import type { Asked } from './judges/questions/asked.ts';
import type {
  SecondTryQuestion,
  SecondTryVerdict,
} from './judges/second-try-facts.ts';
import type {
  OpeningHint,
  OpeningQuestion,
  OpeningReply,
  OpeningVerdict,
} from './openings/facts.ts';
import type { Judged, Ruled } from './outcome.ts';
import type {
  LineHint,
  LineQuestion,
  LineReply,
  LineVerdict,
} from './puzzles/facts.ts';
import type { Situation } from './situation.ts';
import type {
  RaceHint,
  RaceQuestion,
  RaceStanding,
  RaceVerdict,
} from './small-games/facts.ts';

/** What is on the board. */
export interface Scene {
  readonly board: Board;
  readonly orientation: Color;
  readonly lastMove?: Move | undefined;
  readonly sketch?: Sketch | undefined;
  /** An area to shade. */
  readonly zone?: readonly Square[] | undefined;
  readonly stars?: readonly Square[] | undefined;
  readonly hidesCoordinates?: boolean | undefined;
  /** A quarter turn from the right way round. */
  readonly isTurned?: boolean;
  readonly exhibit?: Exhibit | undefined;
}

export type Question =
  | MoveQuestion
  | Asked
  | LineQuestion
  | OpeningQuestion
  | PlayQuestion
  | RaceQuestion
  | SecondTryQuestion;

export type Verdict =
  | Ruled
  | MoveVerdict
  | Judged<Answered>
  | LineVerdict
  | OpeningVerdict
  | PlayVerdict
  | RaceVerdict
  | SecondTryVerdict;

/** The other side's `move`, and what the learner's own has done. */
export type Reply = MoveReply | LineReply | OpeningReply;

/** One rung of a ladder, whose last is the move itself. */
export type Hint = LineHint | OpeningHint | PlayHint | RaceHint;

interface Basis {
  readonly question: Question;
  readonly scene: Scene;
}

export interface MoveTask extends Basis {
  readonly mechanic: 'move';
  readonly situation: Situation;
  readonly stars: readonly Square[];
  /** The moves are there to be read, so they cannot simply be typed. */
  readonly testsReading?: boolean;
  /** Judges the legal moves made so far; nothing means "go on". */
  judge(situation: Situation, trail: readonly Move[]): Verdict | undefined;
  /** The moves that finish it from here, with the replies if it has any. */
  solve(situation: Situation, trail: readonly Move[]): Move[];
  /** The other side's answer to a move that goes on. Its move, if any, joins the trail. */
  reply?(trail: readonly Move[]): Reply;
  /** Where a reply can end it, as when it brings stalemate. */
  judgeReply?(trail: readonly Move[]): Verdict | undefined;
  /** The board before the opponent's opening move, to be seen for a moment. */
  readonly before?: Situation | undefined;
  /** For the move that is now due. */
  hints?(trail: readonly Move[]): Hint[];
  /** Says why, once `judge` has said `not-the-answer`. */
  refute?(trail: readonly Move[], aids: Aids): Promise<Verdict>;
  /** Another try starts from the last move, and not from the first. */
  readonly takesBack?: boolean;
}

export interface MarkTask extends Basis {
  readonly mechanic: 'mark';
  /** One press answers it. */
  readonly isSingle: boolean;
  readonly answer: readonly Square[];
  judge(marked: readonly Square[]): Verdict;
}

export interface ChooseTask extends Basis {
  readonly mechanic: 'choose';
  readonly options: readonly string[];
  readonly answer: string;
  judge(option: string): Verdict;
}

export interface PlaceTask extends Basis {
  readonly mechanic: 'place';
  readonly tray: readonly Piece[];
  readonly answer: readonly PlacedPiece[];
  /** Judges one more piece; nothing means "good, go on". */
  judge(board: Board, piece: PlacedPiece): Verdict | undefined;
}

interface TypeTask extends Basis {
  readonly mechanic: 'type';
  readonly answer: string;
  judge(text: string): Verdict;
}

export type { Aids };

/** With neither a verdict nor a reply, the learner is to move. */
export interface Turn {
  readonly verdict?: Verdict | undefined;
  readonly canTakeBack?: boolean | undefined;
  readonly reply?: Move | undefined;
  readonly standing?: Standing | RaceStanding | undefined;
  readonly tally?: Tally | undefined;
}

/** A game against the computer, towards a goal. */
export interface PlayTask extends Basis {
  readonly mechanic: 'play';
  readonly situation: Situation;
  /** To a move that the Laws allow, and this game does not. */
  objectTo?(after: Situation): Verdict | undefined;
  /** Asked at the start, and after every move by either side. */
  turn(
    situation: Situation,
    aids: Aids,
    sofar: { readonly takebacks: number; readonly random?: () => number },
  ): Promise<Turn>;
  hints(situation: Situation, aids: Aids): Promise<Hint[]>;
}

export type Task =
  MoveTask | MarkTask | ChooseTask | PlaceTask | TypeTask | PlayTask;

export const isSolved = (verdict: Verdict | undefined): boolean =>
  verdict?.outcome === 'right' || verdict?.outcome === 'long-way';

export const sceneOf = ({ board, turn, lastMove }: Situation): Scene => ({
  board,
  orientation: turn,
  lastMove,
});

export const starsLeft = (stars: readonly Square[], trail: readonly Move[]) =>
  stars.filter((star) => !trail.some(({ to }) => to === star));

/** As it is first seen, with any stars to collect. */
export const firstSceneOf = (task: Task): Scene =>
  task.mechanic === 'move' ? { ...task.scene, stars: task.stars } : task.scene;
