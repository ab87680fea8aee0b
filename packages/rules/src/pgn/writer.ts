// PGN's export format. Comments are written whole, so that none is changed.
import { makeFen, STARTING_FEN } from '../notation/fen.ts';
import type { GameTree, TreeMove } from './tree.ts';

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

function tagsOf({ tags, start, result }: GameTree): Map<string, string> {
  const all = new Map<string, string>([...ROSTER, ...tags, ['Result', result]]);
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

/** Braces cannot hold a "}", but a comment to the end of the line can. */
function writeComment(text: string): string {
  if (!text.includes('}')) return `{ ${text} }`;
  return text.replace(/^/gm, '; ').concat('\n');
}

const writeGlyph = (glyph: number): string => `$${glyph}`;

/** `ply` counts from White's first move, at 0. */
function writeLine(
  words: string[],
  moves: readonly TreeMove[],
  first: number,
): void {
  let isInterrupted = true;
  for (const [i, move] of moves.entries()) {
    const ply = first + i;
    const { commentsBefore, comments, variations } = move;
    for (const text of commentsBefore) words.push(writeComment(text));
    const number = `${(ply >> 1) + 1}${ply % 2 === 0 ? '.' : '...'} `;
    const isNumbered =
      ply % 2 === 0 || isInterrupted || commentsBefore.length > 0;
    words.push((isNumbered ? number : '') + move.san);
    for (const glyph of move.glyphs) words.push(writeGlyph(glyph));
    for (const text of comments) words.push(writeComment(text));
    for (const variation of variations) {
      words.push('(');
      writeLine(words, variation, ply);
      words.push(')');
    }
    isInterrupted = comments.length + variations.length > 0;
  }
}

function wrap(words: readonly string[]): string {
  const pieces: string[] = [];
  let column = 0;
  for (const word of words) {
    const isJoined = column === 0 || word === ')' || pieces.at(-1) === '(';
    const overflows = column > 0 && column + word.length >= WIDTH;
    if (overflows) column = 0;
    if (overflows || !isJoined) pieces.push(overflows ? '\n' : ' ');
    pieces.push(word);
    const lastBreak = word.lastIndexOf('\n');
    const gap = overflows || isJoined ? 0 : 1;
    column =
      lastBreak < 0 ? column + gap + word.length : word.length - lastBreak - 1;
  }
  return pieces.join('');
}

/** One game, ending in a blank line, so that games can simply be joined. */
export function makePgn(tree: GameTree): string {
  const { start } = tree;
  const words = [
    ...tree.comments.map(writeComment),
    ...tree.glyphs.map(writeGlyph),
  ];
  writeLine(
    words,
    tree.moves,
    (start.fullmoves - 1) * 2 + (start.turn === 'white' ? 0 : 1),
  );
  words.push(tree.result);
  return `${[...tagsOf(tree)].map(writeTag).join('\n')}\n\n${wrap(words)}\n\n`;
}
