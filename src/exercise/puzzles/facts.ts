// What can be said of an author's line, as it is solved.
import type { Move } from 'adoube/rules';
import type { Motif } from '../../analysis/tactics/motifs/motif.ts';
import type { Played } from '../../analysis/tactics/steps.ts';
import type { Note } from '../goals/lines.ts';
import type { Judged } from '../outcome.ts';
import type { Aim, Clue } from './ask.ts';
import type { BareFault } from './bare-try.ts';
import type { Moral } from './moral.ts';
import type { Refutation } from './refute.ts';
import type { Threat } from './threat.ts';
import type { Branch, Deed } from './tree.ts';

/** The opponent's last move, and what is asked after it. */
export interface Prompt {
  readonly last: Deed | undefined;
  readonly note: Note | undefined;
  readonly aim: Aim;
}

export type LineQuestion = Prompt & { kind: 'find-the-line'; clue: Clue };

export type LineReply = Prompt & {
  kind: 'line-goes-on';
  /** None, where the learner moves again. */
  move: Move | undefined;
  /** On the learner's move. */
  praise: Note | undefined;
  /** The puzzle's idea, if that move carried it out. */
  feat: Motif | undefined;
};

export type LineVerdict = Judged<
  | Moral
  | Refutation
  | { kind: 'threat-stands'; step: Played; threat: Threat; isNamed: boolean }
  /** The learner's move, and then whatever the author plays after it. */
  | { kind: 'line-found' | 'wrong-try'; line: readonly Branch[] }
  | { kind: 'bare-try'; deed: Deed; fault: BareFault }
  /** Until the engine has said why. */
  | { kind: 'not-the-answer' }
>;

export type LineHint =
  { kind: 'clue'; clue: Clue } | { kind: 'the-piece' | 'the-move'; step: Deed };
