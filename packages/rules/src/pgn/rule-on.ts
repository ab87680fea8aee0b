// The visitor that reads a game's main line as an arbiter would.
import type { Position } from '../board/position.ts';
import { canMate } from '../laws/can-mate.ts';
import {
  type Claim,
  claimsOf,
  type Ending,
  endingOf,
} from '../laws/endings.ts';
import { explain } from '../laws/messages/explain.ts';
import { type Note, warning } from './problem.ts';
import type { PgnResult } from './tree.ts';
import { type Reading, walk } from './walk.ts';

export interface Verdicts {
  /** The first ending that needs no claim, and after how many plies it came. */
  readonly ending: (Ending & { readonly ply: number }) | undefined;
  /** The draws that the last position allows. */
  readonly claims: readonly Claim[];
  readonly lawfulResult: PgnResult;
}

function occurrences(line: readonly Position[], last: Position): number {
  return line.slice(-last.halfmoves - 1).filter((it) => it.repeats(last))
    .length;
}

/** A win for a side that could never mate is a draw (5.1.2, 6.9). */
function withoutEnding(position: Position, recorded: PgnResult): PgnResult {
  if (recorded !== '1-0' && recorded !== '0-1') return recorded;
  const winner = recorded === '1-0' ? 'white' : 'black';
  return canMate(position, winner).verdict === 'no' ? '1/2-1/2' : recorded;
}

/** `at` is where the recorded result stands. */
export function ruleOn(
  reading: Reading,
  recorded: PgnResult,
  at: number,
): [Verdicts, Note[]] {
  const line = [reading.start];
  const notes: Note[] = [];
  const endingAt = (position: Position) => {
    const found = endingOf(position, occurrences(line, position));
    return found && { ...found, ply: line.length - 1 };
  };
  let ending = endingAt(reading.start);
  const { position } = walk(reading, {
    move({ position }, index, depth) {
      if (depth > 0) return;
      if (ending && notes.length === 0) {
        const message = `Play goes on after the game has ended (Article ${ending.article}). ${explain(ending).message}`;
        notes.push(
          warning(reading.game.offsets[index] ?? 0, 'after-end', message),
        );
      }
      if (ending) return;
      line.push(position);
      ending = endingAt(position);
    },
  }).cursor;

  const lawfulResult = ending?.result ?? withoutEnding(position, recorded);
  if (recorded !== '*' && lawfulResult !== recorded) {
    const why = ending
      ? explain(ending).message
      : 'The winner could never have given checkmate.';
    notes.push(
      warning(
        at,
        'result',
        `The result is given as ${recorded}, but by the Laws it is ${lawfulResult}. ${why}`,
      ),
    );
  }
  const claims = ending ? [] : claimsOf(position, occurrences(line, position));
  return [{ ending, claims, lawfulResult }, notes];
}
