import type { Board, Color, Square } from 'adoube/rules';
import { sketchOf } from '../../coach/finding.ts';
import styles from './Chessboard.module.css';
import { cellOf } from './geometry.ts';
import { type Drawing, MarksLayer } from './MarksLayer.tsx';
import { PieceIcon } from './PieceIcon.tsx';
import { SquareGrid } from './SquareGrid.tsx';

interface Props {
  board: Board;
  orientation: Color;
  rings?: readonly Square[];
  drawing?: Drawing | undefined;
  showsCoordinates?: boolean;
}

/**
 * A picture: the words beside it say what it shows. Nothing in it moves, so a
 * first screen need not fetch chessground for it.
 */
export function Diagram(props: Props) {
  const { board, orientation, rings = [], showsCoordinates } = props;
  const drawing = props.drawing ?? { ...sketchOf(rings), tone: 'caution' };
  return (
    <div className={styles.board} inert>
      <SquareGrid
        {...{ board, orientation }}
        hidesCoordinates={!showsCoordinates}
      />
      <div className={styles.still}>
        {board.pieces().map(({ square, ...piece }) => {
          const [column, row] = cellOf(square, orientation);
          return (
            <div
              key={square}
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
            >
              <PieceIcon {...piece} />
            </div>
          );
        })}
      </div>
      <MarksLayer {...drawing} orientation={orientation} />
    </div>
  );
}
