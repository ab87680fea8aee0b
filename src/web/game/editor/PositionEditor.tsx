import {
  type Color,
  type FenFault,
  opposite,
  type PasteFault,
  type Square,
} from 'adoube/rules';
import { ArrowUpDown, Eraser, Hand } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import say from '#words/editor';
import { sketchOf } from '../../../coach/finding.ts';
import { Chessboard } from '../../board/Chessboard.tsx';
import { useSelection } from '../../board/use-selection.ts';
import { BoardLayout } from '../../kit/BoardLayout.tsx';
import { Button, ButtonRow, IconButton } from '../../kit/Button.tsx';
import { useSettings } from '../../storage/use-settings.ts';
import styles from './Editor.module.css';
import { EditorFields, WholeBoardButtons } from './EditorFields.tsx';
import { type Tool, Tray } from './Tray.tsx';
import type { Editor } from './use-editor.ts';

interface Props {
  editor: Editor;
  /** What is wrong with the position. Any squares in them are ringed. */
  faults: readonly (FenFault | PasteFault)[];
  head?: ReactNode;
  /** The side at the bottom, to begin with. */
  facing?: Color;
  card: ReactNode;
  more?(orientation: Color): ReactNode;
}

export function PositionEditor(props: Props) {
  const { editor, faults, head, facing = 'white' } = props;
  const { arrangement, change } = editor;
  const { board } = arrangement;
  const { hidesCoordinates } = useSettings();
  const [tool, setTool] = useState<Tool>('move');
  const [orientation, setOrientation] = useState(facing);
  const selection = useSelection({
    board,
    isTarget: () => true,
    onSelect: () => undefined,
    onMove: (move) => change({ board: board.moved(move) }),
  });

  /** The same piece again takes it off. */
  function press(square: Square): boolean {
    if (tool === 'move') return selection.press(square);
    const there = board.pieceAt(square);
    const piece = tool === 'remove' ? undefined : tool;
    const isSame = there?.role === piece?.role && there?.color === piece?.color;
    change({ board: board.with(square, isSame ? undefined : piece) });
    return false;
  }

  function take(next: Tool): void {
    selection.clear();
    setTool(next);
  }

  const rings = faults.flatMap((it) => ('squares' in it ? it.squares : []));
  const tray = (color: Color) => (
    <Tray color={color} tool={tool} onTake={take} />
  );
  return (
    <BoardLayout
      head={head}
      above={tray(opposite(orientation))}
      board={
        <Chessboard
          {...{ board, orientation, hidesCoordinates }}
          selected={selection.held?.square}
          drawing={{ ...sketchOf(rings), tone: 'refusal' }}
          onPress={press}
          onDrop={selection.drop}
        />
      }
      below={tray(orientation)}
    >
      <div className={styles.tools}>
        <Button
          icon={Hand}
          aria-pressed={tool === 'move'}
          onClick={() => take('move')}
        >
          {say('move-pieces')}
        </Button>
        <Button
          icon={Eraser}
          aria-pressed={tool === 'remove'}
          onClick={() => take('remove')}
        >
          {say('remove')}
        </Button>
        <IconButton
          icon={ArrowUpDown}
          label={say('flip')}
          onClick={() => setOrientation(opposite)}
        />
      </div>
      {props.card}
      <ButtonRow>
        <WholeBoardButtons editor={editor} />
      </ButtonRow>
      <EditorFields editor={editor} />
      {props.more?.(orientation)}
    </BoardLayout>
  );
}
