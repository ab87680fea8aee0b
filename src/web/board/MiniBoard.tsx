// It reads its own FEN, so that a page of tiles need not fetch the rules.
import type { Color, Square } from 'adoube/rules';
import type { Sketch } from '../../coach/finding.ts';
import board from './Chessboard.module.css';
import { cellOf, rowsOf } from './geometry.ts';
import { MarksLayer } from './MarksLayer.tsx';
import styles from './MiniBoard.module.css';
import { PieceIcon } from './PieceIcon.tsx';
import { pieceOf } from './piece-letters.ts';

function piecesIn(fen: string) {
  const cells = fen
    .replace(/ .*|\//g, '')
    .replace(/\d/g, (gap) => '.'.repeat(Number(gap)));
  return rowsOf('white')
    .flat()
    .flatMap((square, i) => {
      const piece = pieceOf(cells.charAt(i));
      return piece ? [{ square, ...piece }] : [];
    });
}

export interface Miniature extends Partial<Sketch> {
  readonly fen: string;
  readonly orientation?: Color | undefined;
  readonly stars?: readonly Square[] | undefined;
  /** Shows only this many squares each way, from the bottom left corner. */
  readonly span?: number | undefined;
}

/** A position as a picture, one em square. The words beside it name it. */
export function MiniBoard(props: Miniature) {
  const { fen, orientation = 'white', stars = [], span = 8 } = props;
  const { squares = [], crosses = [], arrows = [] } = props;
  const place = (square: Square) => {
    const [column, row] = cellOf(square, orientation);
    return { gridArea: `${row + 1} / ${column + 1}` };
  };
  return (
    <span className={styles.frame} aria-hidden="true">
      <span
        className={`${board.inks} ${styles.squares}`}
        style={{ fontSize: `${100 / span}%` }}
      >
        {squares.map((square) => (
          <span key={square} className={styles.lit} style={place(square)} />
        ))}
        {stars.map((square) => (
          <span key={square} className={styles.star} style={place(square)} />
        ))}
        {piecesIn(fen).map(({ square, ...piece }) => (
          <span key={square} className={styles.piece} style={place(square)}>
            <PieceIcon {...piece} />
          </span>
        ))}
        <MarksLayer squares={[]} {...{ crosses, arrows, orientation }} />
      </span>
    </span>
  );
}
