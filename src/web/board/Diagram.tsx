import type { Board, Color, Square } from 'adoube/rules';
import { sketchOf } from '../../coach/finding.ts';
import { Chessboard } from './Chessboard.tsx';

interface Props {
  board: Board;
  orientation: Color;
  rings?: readonly Square[];
}

/** A small picture. The words beside it say what it shows. */
export function Diagram({ rings = [], ...shown }: Props) {
  return (
    <div inert>
      <Chessboard
        {...shown}
        drawing={{ ...sketchOf(rings), tone: 'caution' }}
        hidesCoordinates
      />
    </div>
  );
}
