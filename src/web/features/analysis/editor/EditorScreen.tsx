import { type Color, opposite, type Square } from 'adoube/rules';
import { ArrowUpDown, Eraser, Hand } from 'lucide-react';
import { useState } from 'react';
import say from '#words/editor';
import { sketchOf } from '../../../../coach/finding.ts';
import { Chessboard } from '../../../board/Chessboard.tsx';
import { useSelection } from '../../../board/use-selection.ts';
import { BoardLayout } from '../../../kit/BoardLayout.tsx';
import { Button, ButtonRow, IconButton } from '../../../kit/Button.tsx';
import { Title } from '../../../kit/Title.tsx';
import { useSettings } from '../../../storage/use-settings.ts';
import { DiagramButton } from '../DiagramButton.tsx';
import styles from './Editor.module.css';
import { EditorCard } from './EditorCard.tsx';
import { EditorFields, WholeBoardButtons } from './EditorFields.tsx';
import { type Tool, Tray } from './Tray.tsx';
import { useEditor } from './use-editor.ts';

export function EditorScreen() {
  const editor = useEditor();
  const { arrangement, reading, change } = editor;
  const { board } = arrangement;
  const { hidesCoordinates } = useSettings();
  const [tool, setTool] = useState<Tool>('move');
  const [orientation, setOrientation] = useState<Color>('white');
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

  const faults = reading.ok ? [] : reading.error;
  const rings = faults.flatMap((it) => ('squares' in it ? it.squares : []));
  const tray = (color: Color) => (
    <Tray color={color} tool={tool} onTake={take} />
  );
  return (
    <>
      <Title hidden>{say('title')}</Title>
      <BoardLayout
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
        <EditorCard reading={reading} />

        <ButtonRow>
          <WholeBoardButtons editor={editor} />
        </ButtonRow>
        <EditorFields editor={editor} />
        <DiagramButton {...{ board, orientation }} />
      </BoardLayout>
    </>
  );
}
