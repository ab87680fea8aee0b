// PGN's export format.
import { makeFen, STARTING_FEN } from '../notation/fen.ts';
import { glyphCommand } from './comment.ts';
import { fillComment } from './comment-lines.ts';
import { withDelaysApart } from './time-control.ts';
import type { GameTree, TreeMove } from './tree.ts';
import type { UnplayedGame } from './unplayed.ts';

const WIDTH = 79;

const ROSTER = [
  ['Event', '?'],
  ['Site', '?'],
  ['Date', '????.??.??'],
  ['Round', '?'],
  ['White', '?'],
  ['Black', '?'],
  ['Result', '*'],
] as const;

type Written = UnplayedGame & Partial<GameTree>;

function tagsOf({ tags, start, result = '*' }: Written): Map<string, string> {
  const all = new Map<string, string>([
    ...ROSTER,
    ...withDelaysApart(tags),
    ['Result', result],
  ]);
  if (!start) return all;
  const is960 = start.variant === 'chess960';
  if (is960) all.set('Variant', 'Chess960');
  const fen = makeFen(start, { xFen: true });
  if (is960 || fen !== STARTING_FEN || tags.has('FEN'))
    all.set('SetUp', '1').set('FEN', fen);
  return all;
}

function writeTag([name, value]: [string, string]): string {
  const escaped = value.replace(/["\\]/g, '\\$&').replace(/[\r\n]+/g, ' ');
  return `[${name.replace(/\W/g, '_')} "${escaped}"]`;
}

/** Movetext, filled into lines as it is written. */
class Movetext {
  readonly #lines: string[] = [];
  #words: string[] = [];
  #column = 0;

  #endLine(): void {
    if (this.#column > 0) this.#lines.push(this.#words.join(''));
    this.#words = [];
    this.#column = 0;
  }

  add(word: string): void {
    if (this.#column + word.length >= WIDTH) this.#endLine();
    const isJoined =
      this.#column === 0 || word === ')' || this.#words.at(-1) === '(';
    if (!isJoined) this.#words.push(' ');
    this.#words.push(word);
    this.#column += word.length + (isJoined ? 0 : 1);
  }

  addComments(comments: readonly string[]): void {
    for (const text of comments) {
      const lines = fillComment(text);
      const last = lines.pop() ?? '';
      if (lines.length > 0) {
        this.#endLine();
        this.#lines.push(lines.join('\n'));
      }
      this.add(last);
    }
  }

  end(): string {
    this.#endLine();
    return this.#lines.join('\n');
  }
}

/** `ply` counts from White's first move, at 0. */
function writeLine(
  text: Movetext,
  moves: readonly TreeMove[],
  first: number,
): void {
  let isInterrupted = true;
  for (const [i, move] of moves.entries()) {
    const ply = first + i;
    const { commentsBefore, comments, variations } = move;
    text.addComments(commentsBefore);
    const number = `${(ply >> 1) + 1}${ply % 2 === 0 ? '.' : '...'} `;
    const isNumbered =
      ply % 2 === 0 || isInterrupted || commentsBefore.length > 0;
    text.add((isNumbered ? number : '') + move.san);
    for (const glyph of move.glyphs) text.add(`$${glyph}`);
    text.addComments(comments);
    for (const variation of variations) {
      text.add('(');
      writeLine(text, variation, ply);
      text.add(')');
    }
    isInterrupted = comments.length + variations.length > 0;
  }
}

function firstPly({ tags, start }: Written): number {
  const [, turn, , , , number] = tags.get('FEN')?.split(' ') ?? [];
  const isBlacks = start ? start.turn === 'black' : turn === 'b';
  return ((start?.fullmoves ?? Number(number ?? 1)) - 1) * 2 + Number(isBlacks);
}

/**
 * One game, ending in a blank line, so that games can simply be joined. An
 * unplayed game starts from its `FEN` tag, and nothing in it is checked.
 */
export function makePgn(tree: GameTree | UnplayedGame): string {
  const { comments, glyphs = [], moves, result = '*' }: Written = tree;
  const text = new Movetext();
  text.addComments([...comments, ...glyphs.map(glyphCommand)]);
  writeLine(text, moves, firstPly(tree));
  text.add(result);
  return `${[...tagsOf(tree)].map(writeTag).join('\n')}\n\n${text.end()}\n\n`;
}
