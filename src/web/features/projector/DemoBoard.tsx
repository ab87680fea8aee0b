// The big board: any piece goes anywhere, and anything can be drawn on it.
import {
  type Color,
  type Move,
  opposite,
  type Role,
  type Square,
} from 'adoube/rules';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { sketchOf } from '../../../coach/finding.ts';
import { starsLeft } from '../../../exercise/task.ts';
import {
  castled,
  type FreeBoard,
  moveFreely,
  positionOf,
  promotes,
  putFreely,
} from '../../../study/free-board.ts';
import type { Picture } from '../../../teach/slides/pictures.ts';
import { Chessboard } from '../../board/Chessboard.tsx';
import { drawingOf } from '../../board/drawing.ts';
import { rowsOf } from '../../board/geometry.ts';
import { PromotionPicker } from '../../board/PromotionPicker.tsx';
import { squareOf } from '../../board/use-presses.ts';
import { useSelection } from '../../board/use-selection.ts';
import { Zone } from '../../board/Zone.tsx';
import styles from './Projector.module.css';
import type { Tool } from './Tools.tsx';
import type { DeskInUse } from './use-desk.ts';
import { useStrokes } from './use-strokes.ts';

interface Props {
  picture: Picture;
  desk: DeskInUse;
  free: FreeBoard;
  tool: Tool | undefined;
  /** Laid over the board. */
  children(orientation: Color): ReactNode;
}

/** Outside the squares, where they can be large and no piece hides them. */
function Coordinates({ orientation }: { orientation: Color }) {
  const rows = rowsOf(orientation);
  return (
    <>
      <div className={styles.ranks} aria-hidden="true">
        {rows.map(([square = '']) => (
          <span key={square}>{square[1]}</span>
        ))}
      </div>
      <div className={styles.files} aria-hidden="true">
        {rows[0]?.map((square) => (
          <span key={square}>{square[0]}</span>
        ))}
      </div>
    </>
  );
}

/** A board that is turned round has new squares, and the keyboard stays on it. */
function useKeptFocus(orientation: Color) {
  const focused = useRef<HTMLElement>(undefined);
  useEffect(() => {
    if (document.activeElement === document.body)
      focused.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [orientation]);
  return ({ currentTarget }: FocusEvent<HTMLElement>) => {
    focused.current = currentTarget;
  };
}

export function DemoBoard({ picture, desk, free, tool, children }: Props) {
  const { scene, tone } = picture;
  const { board } = free;
  const orientation = desk.isFlipped
    ? opposite(scene.orientation)
    : scene.orientation;
  const onFocus = useKeptFocus(orientation);
  const pen = tool?.kind === 'pen' ? tool.color : undefined;
  const spare = tool?.kind === 'tray' ? tool.held : undefined;
  const [promoting, setPromoting] = useState<Move>();
  /** Where the keyboard began an arrow. */
  const [anchor, setAnchor] = useState<Square>();

  const { held, press, drop, clear } = useSelection({
    board,
    isTarget: (piece, { color, square }) =>
      piece.color !== color ||
      !!castled(board, { from: piece.square, to: square }),
    onSelect: () => undefined,
    onMove(move) {
      if (promotes(board, move)) setPromoting(move);
      else desk.arrange(moveFreely(free, move));
    },
  });

  const [seen, setSeen] = useState(scene.board);
  if (seen !== scene.board) {
    setSeen(scene.board);
    clear();
  }

  function takeOff(square: Square | undefined): void {
    clear();
    if (square && board.pieceAt(square))
      desk.arrange(putFreely(free, square, undefined));
  }

  const { draft, gestures } = useStrokes({
    orientation,
    pen,
    onDraw: desk.draw,
    onDragOff: (square) => spare || takeOff(square),
  });

  function onPress(square: Square): boolean {
    if (pen) {
      if (anchor) desk.draw({ color: pen, from: anchor, to: square });
      setAnchor(anchor ? undefined : square);
    } else if (spare === 'eraser') takeOff(square);
    else if (spare) desk.arrange(putFreely(free, square, spare));
    else return press(square);
    return false;
  }

  function promote(promotion: Role | undefined): void {
    setPromoting(undefined);
    if (promoting && promotion)
      desk.arrange(moveFreely(free, { ...promoting, promotion }));
  }

  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key === 'Delete' || key === 'Backspace') takeOff(squareOf(target));
  }

  const { sketch, zone }: Partial<Picture['scene']> = desk.free ? {} : scene;
  const others = desk.shapes.filter(
    ({ from, to }) => from !== draft?.from || to !== draft.to,
  );
  const shapes = draft ? [...others, draft] : desk.shapes;
  const isCheck = !!positionOf(free)?.isCheck();
  return (
    <div className={styles.frame}>
      {!scene.hidesCoordinates && !scene.isTurned && (
        <Coordinates orientation={orientation} />
      )}
      <div className={styles.board} {...{ ...gestures, onKeyDown, onFocus }}>
        <Chessboard
          {...{ board, orientation, onPress }}
          drawing={{
            ...drawingOf(sketch ?? sketchOf([]), board, tone),
            shapes,
          }}
          selected={pen ? anchor : spare ? undefined : held?.square}
          lastMove={free.lastMove}
          check={isCheck ? board.kingOf(free.turn) : undefined}
          stars={starsLeft(scene.stars ?? [], desk.visited)}
          isTurned={scene.isTurned}
          hidesCoordinates
          onDrop={drop}
        >
          {zone && <Zone squares={zone} orientation={orientation} />}
          {children(orientation)}
          {pen && <div className={styles.glass} />}
          {promoting && (
            <PromotionPicker
              color={board.pieceAt(promoting.from)?.color ?? free.turn}
              mayStay
              onChoose={promote}
            />
          )}
        </Chessboard>
      </div>
    </div>
  );
}
