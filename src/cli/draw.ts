// A board and a ruling, for a terminal.
import {
  type Board,
  type Color,
  explain,
  type Marks,
  type PlacedPiece,
  type Ruling,
  SQUARES,
  type Square,
} from 'adoube/rules';
import { paint, printable } from './output.ts';

function letterOf(piece: PlacedPiece | undefined): string {
  if (!piece) return '.';
  const letter = piece.role === 'knight' ? 'n' : piece.role.charAt(0);
  return piece.color === 'white' ? letter.toUpperCase() : letter;
}

function drawSquare(board: Board, square: Square, marks?: Marks): string {
  const piece = board.pieceAt(square);
  const letter = letterOf(piece);
  if (marks?.crosses.includes(square)) {
    return paint.red(piece ? `x${letter}x` : ' x ');
  }
  if (marks?.squares.includes(square)) return paint.red(`(${letter})`);
  return ` ${piece ? paint.bold(letter) : paint.dim(letter)} `;
}

interface Look {
  readonly below?: Color;
  /** Three columns for a square. */
  readonly drawCell?: ((square: Square) => string) | undefined;
}

/** Unless told otherwise, White's pieces are capitals, and a ring is brackets. */
export function drawBoard(
  board: Board,
  marks?: Marks,
  look: Look = {},
): string {
  const { drawCell = (square) => drawSquare(board, square, marks) } = look;
  const seen = <T>(items: T[]) =>
    look.below === 'black' ? items.reverse() : items;
  const rows = seen([8, 7, 6, 5, 4, 3, 2, 1]).map((rank) => {
    const cells = seen(SQUARES.slice(rank * 8 - 8, rank * 8)).map(drawCell);
    return `${paint.dim(rank)} ${cells.join('')}`.trimEnd();
  });
  return [...rows, paint.dim(`   ${seen([...'abcdefgh']).join('  ')}`)].join(
    '\n',
  );
}

export function drawRuling(ruling: Ruling, viewpoint?: Color): string {
  const { headline, text, details } = explain(ruling, viewpoint);
  return [
    `${paint.bold(headline)} ${paint.dim(`(Article ${ruling.article})`)}`,
    printable(text),
    ...details.map((detail) => `- ${detail}`),
  ].join('\n');
}
