// Changes to an exercise. Each leaves alone whatever it is not about, and does
// nothing where its move has gone, as it may have in another tab.
import type { Color } from 'adoube/rules';
import type { AuthorLine, Note } from '../exercise/goals/lines.ts';
import type { Situation } from '../exercise/situation.ts';
import {
  lineOf,
  type Option,
  optionsIn,
  type Path,
  playNamed,
} from './answer.ts';
import { sanIn } from './san.ts';
import type { OwnItem } from './set.ts';
import { askedAt } from './start.ts';

export type Edit = (item: OwnItem) => OwnItem;

type Change = (options: Option[]) => readonly Option[];

const indexOf = (options: readonly Option[], move: string | undefined) =>
  options.findIndex(([it]) => it.move === move);

function changed(line: AuthorLine, path: Path, change: Change): AuthorLine {
  const options = optionsIn(line);
  if (path.length === 0) return lineOf(change(options));
  const index = indexOf(options, path[0]);
  const [head, ...rest] = options[index] ?? [];
  if (!head) return line;
  const next = changed(rest, path.slice(1), change);
  return lineOf(options.with(index, [head, ...next]));
}

const atTurn =
  (path: Path, change: Change): Edit =>
  (item) => ({ ...item, moves: changed(item.moves, path, change) });

const atMove = (
  path: Path,
  change: (option: Option, index: number, all: Option[]) => readonly Option[],
): Edit =>
  atTurn(path.slice(0, -1), (all) => {
    const index = indexOf(all, path.at(-1));
    const option = all[index];
    return option ? change(option, index, all) : all;
  });

function counted([head, ...rest]: Option, isRight = false): Option {
  const { isRight: _, ...plain } = head;
  return [isRight ? { ...plain, isRight } : plain, ...rest];
}

/** Adds a line at the turn that `path` leads to. The first there is the answer. */
export const addLine = (
  path: Path,
  [move, ...rest]: readonly string[],
  isRight: boolean,
): Edit =>
  atTurn(path, (all) => {
    if (!move || indexOf(all, move) >= 0) return all;
    const option: Option = [{ move }, ...rest.map((move) => ({ move }))];
    return [...all, counted(option, isRight)];
  });

export const countAs = (path: Path, isRight: boolean): Edit =>
  atMove(path, (option, i, all) => all.with(i, counted(option, isRight)));

/** It changes places with the first, which is then right only if this one was. */
export const makeFirst = (path: Path): Edit =>
  atMove(path, (option, i, all) =>
    all.with(i, counted(all[0] ?? option, option[0].isRight)).with(0, option),
  );

/** Without its answer, a turn takes another right move, and never a wrong one. */
function withoutAnswer(others: readonly Option[]): Option[] {
  const heir = others.find(([it]) => it.isRight);
  return heir ? [heir, ...others.filter((it) => it !== heir)] : [];
}

export const takeBack = (path: Path, isAnswer: boolean): Edit =>
  atMove(path, (_, i, all) =>
    isAnswer && i === 0 ? withoutAnswer(all.slice(1)) : all.toSpliced(i, 1),
  );

function noted<T extends Note>(it: T, change: (note: Note) => Note): T {
  const { comment, marks, ...rest } = { ...it, ...change(it) };
  const kept = { ...(comment && { comment }), ...(marks?.length && { marks }) };
  return { ...rest, ...kept } as T;
}

/** At the start, the note is the question. */
const atNote = (path: Path, change: (note: Note) => Note): Edit =>
  path.length === 0
    ? (item) => noted(item, change)
    : atMove(path, ([head, ...rest], i, all) =>
        all.with(i, [noted(head, change), ...rest]),
      );

export const comment = (path: Path, text: string): Edit =>
  atNote(path, () => ({ comment: text }));

/** Drawing a mark again rubs it out. */
export const toggleMark = (path: Path, mark: string): Edit =>
  atNote(path, ({ marks = [] }) => ({
    marks: marks.includes(mark)
      ? marks.filter((it) => it !== mark)
      : [...marks, mark],
  }));

export const rubOut = (path: Path): Edit => atNote(path, () => ({ marks: [] }));

interface Boards {
  readonly old: Situation;
  readonly now: Situation;
  /** Nobody, in a game that asks nothing, and after a wrong move. */
  readonly pupil: Color | undefined;
}

/** The same piece to the same square, which may now be written differently. */
function refitted([head, ...rest]: Option, boards: Boards, isRight: boolean) {
  const { old, now, pupil } = boards;
  const was = playNamed(old, head.move);
  if (!was) return undefined;
  const [piece, same] = [old, now].map((it) => it.board.pieceAt(was.move.from));
  const is = now.play(was.move);
  if (!is.ok || piece?.role !== same?.role) return undefined;
  const onward = {
    old: was.situation,
    now: is.value,
    pupil: isRight || now.turn !== pupil ? pupil : undefined,
  };
  const move = sanIn(now, is.value.lastMove ?? was.move);
  return [{ ...head, move }, ...refit(rest, onward)] satisfies Option;
}

function refit(line: AuthorLine, boards: Boards): AuthorLine {
  const [first, ...rest] = optionsIn(line).map((it, i) =>
    refitted(it, boards, i === 0 || !!it[0].isRight),
  );
  const others = rest.filter((it) => it !== undefined);
  if (first) return lineOf([first, ...others]);
  return lineOf(
    boards.now.turn === boards.pupil ? withoutAnswer(others) : others,
  );
}

/** Only the moves that can be played from where `to` begins. */
function movedTo(item: OwnItem, to: OwnItem): OwnItem {
  const [old, now] = [askedAt(item), askedAt(to)];
  const pupil = item.isShown ? undefined : now?.turn;
  const moves = old && now && refit(item.moves, { old, now, pupil });
  return { ...to, moves: moves ?? [] };
}

/** The move that led up to the old position goes, and its warnings are heard again. */
export const setPosition =
  (fen: string): Edit =>
  (item) => {
    const { played: _, dismissed: __, ...kept } = item;
    return movedTo(item, { ...kept, fen });
  };

export const showOnly =
  (isShown: boolean): Edit =>
  ({ isShown: _, ...item }) => ({ ...item, ...(isShown && { isShown }) });

export const moveAlone =
  (isAlone: boolean): Edit =>
  (item) => {
    const { isAlone: _, ...kept } = item;
    return movedTo(item, { ...kept, ...(isAlone && { isAlone }) });
  };

export const mend: Edit = (item) => movedTo(item, item);

export const dismiss =
  (warning: string): Edit =>
  (item) => ({
    ...item,
    dismissed: [...new Set(item.dismissed).add(warning)],
  });

export const heedAll: Edit = ({ dismissed: _, ...item }) => item;
