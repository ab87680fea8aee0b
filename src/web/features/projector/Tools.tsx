// What a teacher has for the board: a pen, spare pieces, undo and reset.
import {
  Board,
  type Piece,
  type ShapeColor,
  startingPosition,
} from 'adoube/rules';
import {
  ArrowLeftRight,
  ArrowUpDown,
  Captions,
  CaptionsOff,
  ChessKnight,
  Eraser,
  Grid2x2,
  House,
  Pencil,
  RotateCcw,
  Undo2,
} from 'lucide-react';
import { type PointerEvent, useState } from 'react';
import common from '#words/common';
import say from '#words/projector';
import { DEAREST_FIRST } from '../../../coach/describe-board.ts';
import {
  type FreeBoard,
  freeBoard,
  passTurn,
  putFreely,
} from '../../../study/free-board.ts';
import inks from '../../board/Chessboard.module.css';
import { PieceIcon } from '../../board/PieceIcon.tsx';
import { squareOf } from '../../board/use-presses.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import styles from './Controls.module.css';
import type { DeskInUse } from './use-desk.ts';

/** With none, or with an open tray and nothing taken from it, pieces are moved. */
export type Tool =
  | { readonly kind: 'pen'; readonly color: ShapeColor }
  | { readonly kind: 'tray'; readonly held?: Piece | 'eraser' | undefined };

interface Props {
  desk: DeskInUse;
  free: FreeBoard;
  tool: Tool | undefined;
  setTool(tool: Tool | undefined): void;
}

const INKS = ['green', 'red', 'blue'] as const;

function Inks({ desk, setTool, color: held }: Props & { color: ShapeColor }) {
  return (
    <div className={`${styles.tray} ${inks.inks}`}>
      {INKS.map((color) => (
        <Button
          key={color}
          look="plain"
          aria-label={say('ink', { color })}
          aria-pressed={color === held}
          onClick={() => setTool({ kind: 'pen', color })}
        >
          <span className={styles.ink} data-pen={color} />
        </Button>
      ))}
      <IconButton
        icon={Eraser}
        label={say('wipe')}
        disabled={desk.shapes.length === 0}
        onClick={desk.wipe}
      />
    </div>
  );
}

/** It is tapped and then put down, or dragged on to the board. */
function Spare(props: Props & { piece: Piece; isHeld: boolean }) {
  const { desk, free, piece, isHeld, setTool } = props;
  const [spot, setSpot] = useState<{ left: number; top: number }>();

  function carry({ currentTarget, pointerId, ...at }: PointerEvent): void {
    const under = document.elementFromPoint(at.clientX, at.clientY);
    if (
      currentTarget.hasPointerCapture(pointerId) &&
      !currentTarget.contains(under)
    )
      setSpot({ left: at.clientX, top: at.clientY });
  }

  function drop({ clientX, clientY }: PointerEvent): void {
    const square = squareOf(document.elementFromPoint(clientX, clientY));
    if (square) desk.arrange(putFreely(free, square, piece));
  }

  function take(): void {
    if (!spot) setTool({ kind: 'tray', held: isHeld ? undefined : piece });
  }

  return (
    <Button
      look="plain"
      aria-label={say('spare', piece)}
      aria-pressed={isHeld}
      onPointerDown={(it) => it.currentTarget.setPointerCapture(it.pointerId)}
      onPointerMove={carry}
      onPointerUp={drop}
      // After the click that a mouse sends at the end of a drag.
      onLostPointerCapture={() => setTimeout(setSpot, 0, undefined)}
      onClick={take}
    >
      <span className={styles.piece}>
        <PieceIcon {...piece} />
      </span>
      {spot && (
        <span className={styles.carried} style={spot}>
          <PieceIcon {...piece} />
        </span>
      )}
    </Button>
  );
}

function Tray(props: Props & { held: Piece | 'eraser' | undefined }) {
  const { desk, free, held, setTool } = props;
  const isErasing = held === 'eraser';
  const inHand = isErasing ? undefined : held;
  return (
    <div className={styles.tray}>
      {(['white', 'black'] as const).map((color) => (
        <div key={color} className={styles.group}>
          {DEAREST_FIRST.map((role) => (
            <Spare
              key={role}
              {...props}
              piece={{ color, role }}
              isHeld={inHand?.color === color && inHand.role === role}
            />
          ))}
        </div>
      ))}
      <div className={styles.group}>
        <IconButton
          icon={Eraser}
          label={say('take-off')}
          aria-pressed={isErasing}
          onClick={() =>
            setTool({ kind: 'tray', held: isErasing ? undefined : 'eraser' })
          }
        />
        <IconButton
          icon={Grid2x2}
          label={say('clear')}
          onClick={() => desk.arrange(freeBoard(Board.of([])))}
        />
        <IconButton
          icon={House}
          label={say('set-up')}
          onClick={() => desk.arrange(freeBoard(startingPosition().board))}
        />
        <IconButton
          icon={ArrowLeftRight}
          label={say('pass-turn')}
          onClick={() => desk.arrange(passTurn(free))}
        />
      </div>
    </div>
  );
}

export function Tools(
  props: Props & {
    isWordless: boolean;
    setWordless: ((is: boolean) => void) | undefined;
  },
) {
  const { desk, tool, setTool, isWordless, setWordless } = props;
  const taking = (it: Tool) => ({
    'aria-pressed': tool?.kind === it.kind,
    onClick: () => setTool(tool?.kind === it.kind ? undefined : it),
  });
  return (
    <>
      {tool?.kind === 'pen' && <Inks {...props} color={tool.color} />}
      {tool?.kind === 'tray' && <Tray {...props} held={tool.held} />}
      <div className={styles.tools}>
        <IconButton
          icon={Pencil}
          label={say('draw')}
          {...taking({ kind: 'pen', color: 'green' })}
        />
        <IconButton
          icon={ChessKnight}
          label={say('spares')}
          {...taking({ kind: 'tray' })}
        />
        <IconButton
          icon={Undo2}
          label={common('undo')}
          disabled={!desk.canUndo}
          onClick={desk.undo}
        />
        <IconButton
          icon={RotateCcw}
          label={say('reset')}
          disabled={!desk.free && desk.shapes.length === 0}
          onClick={desk.reset}
        />
        <IconButton
          icon={ArrowUpDown}
          label={say('flip')}
          onClick={desk.flip}
        />
        {setWordless && (
          <IconButton
            icon={isWordless ? Captions : CaptionsOff}
            label={say(isWordless ? 'show-question' : 'hide-question')}
            onClick={() => setWordless(!isWordless)}
          />
        )}
      </div>
    </>
  );
}
