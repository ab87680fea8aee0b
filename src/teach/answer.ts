// An exercise's answer as its teacher sees it: at each turn, a few moves to choose from.
import type { Move } from 'adoube/rules';
import type { AuthorLine, AuthorMove, Note } from '../exercise/goals/lines.ts';
import { moveNamed } from '../exercise/puzzles/tree.ts';
import type { Situation } from '../exercise/situation.ts';
import { sanIn } from './san.ts';
import type { OwnItem } from './set.ts';
import { askedAt } from './start.ts';

/** The moves from the start, as they are stored. */
export type Path = readonly string[];

/** A `sequel` is what could follow a wrong move. In a game that is `shown`, nothing is asked. */
export type Standing =
  'answer' | 'right' | 'wrong' | 'reply' | 'sequel' | 'shown';

interface Basis {
  readonly path: Path;
  readonly situation: Situation;
  readonly note: Note;
  readonly rest: AuthorLine;
}

/** One of the teacher's moves, and the board after it. */
export interface Choice extends Basis {
  readonly standing: Standing;
  readonly before: Situation;
  readonly move: Move;
  readonly san: string;
  /** The first at its turn. Of several replies, pupils meet only that one. */
  readonly isFirst: boolean;
}

interface Start extends Basis {
  readonly standing: 'start';
  readonly isShown: boolean;
}

export type Spot = Start | Choice;

/** A move with all that follows it, and none of its rivals. */
export type Option = readonly [AuthorMove, ...AuthorMove[]];

export function optionsIn([first, ...rest]: AuthorLine): Option[] {
  if (!first) return [];
  const { instead = [], ...head } = first;
  return [[head, ...rest], ...instead.flatMap(optionsIn)];
}

export function lineOf([main, ...instead]: readonly Option[]): AuthorLine {
  if (!main) return [];
  const [{ isRight: _, ...head }, ...rest] = main;
  return [{ ...head, ...(instead.length > 0 && { instead }) }, ...rest];
}

export const movesIn = (line: AuthorLine): number =>
  line.reduce(
    (sum, { instead = [] }) => instead.reduce((n, it) => n + movesIn(it), sum),
    line.length,
  );

export const isRight = ({ standing }: Spot): boolean =>
  standing === 'answer' || standing === 'right';

/** The other side stands still, or has no move. */
export const movesAgain = ({ before, situation }: Choice): boolean =>
  situation.turn === before.turn;

export function isPupilsTurn(spot: Spot): boolean {
  if (spot.standing === 'start') return !spot.isShown;
  return movesAgain(spot) ? isRight(spot) : spot.standing === 'reply';
}

export const leadsThrough = (path: Path, start: Path): boolean =>
  start.every((move, i) => move === path[i]);

export function startIn(item: Omit<OwnItem, 'id'>): Spot | undefined {
  const situation = askedAt(item);
  const start = {
    path: [],
    note: item,
    rest: item.moves,
    isShown: !!item.isShown,
  };
  return situation && { ...start, situation, standing: 'start' };
}

function standingOf(from: Spot, node: AuthorMove, isFirst: boolean): Standing {
  if (from.standing === 'wrong' || from.standing === 'sequel') return 'sequel';
  if (!isPupilsTurn(from))
    return isRight(from) || from.standing === 'reply' ? 'reply' : 'shown';
  if (isFirst) return 'answer';
  return node.isRight ? 'right' : 'wrong';
}

/** The move that a text names, and where it leads. */
export function playNamed(before: Situation, text: string) {
  const move = moveNamed(before, text);
  const after = move && before.play(move);
  return move && after?.ok ? { move, situation: after.value } : undefined;
}

/** Those that can be played. Of a move that is there twice, only the first counts. */
export function choicesAt(from: Spot): Choice[] {
  const before = from.situation;
  return optionsIn(from.rest)
    .flatMap(([note, ...rest], i) => {
      const played = playNamed(before, note.move);
      if (!played) return [];
      return {
        ...played,
        before,
        note,
        rest,
        path: [...from.path, note.move],
        san: sanIn(before, played.move),
        standing: standingOf(from, note, i === 0),
        isFirst: i === 0,
      };
    })
    .filter((it, i, all) => all.findIndex(({ san }) => san === it.san) === i);
}

/** As far along a path as there are moves. */
export function spotAt(start: Spot, path: Path): Spot {
  let spot = start;
  for (const move of path) {
    const next = choicesAt(spot).find((it) => it.path.at(-1) === move);
    if (!next) break;
    spot = next;
  }
  return spot;
}

/** The first choice at each turn, to the end. */
export function lineFrom(from: Spot): Choice[] {
  const line: Choice[] = [];
  for (let [next] = choicesAt(from); next; [next] = choicesAt(next))
    line.push(next);
  return line;
}

function plays(start: Situation, line: AuthorLine): boolean {
  let before = start;
  for (const { move, instead = [] } of line) {
    const played = playNamed(before, move);
    if (!played || !instead.every((it) => plays(before, it))) return false;
    before = played.situation;
  }
  return true;
}

const playable = new WeakMap<OwnItem, boolean>();

/** The schema knows no chess, so a damaged exercise may have passed it. */
export function isPlayable(item: OwnItem): boolean {
  if (!playable.has(item)) {
    const start = askedAt(item);
    playable.set(item, !!start && plays(start, item.moves));
  }
  return !!playable.get(item);
}
