import type { Color, Piece } from 'adoube/rules';
import say from '#words/editor';
import { DEAREST_FIRST } from '../../../coach/describe-board.ts';
import { PieceBadge } from '../../board/PieceIcon.tsx';
import { Button } from '../../kit/Button.tsx';
import styles from './Editor.module.css';

/** What a press on a square does. */
export type Tool = 'move' | 'remove' | Piece;

export function Tray(props: {
  color: Color;
  tool: Tool;
  onTake(tool: Tool): void;
}) {
  const { color, tool, onTake } = props;
  const held = typeof tool === 'object' && tool.color === color && tool.role;
  return (
    <div className={styles.tray}>
      {DEAREST_FIRST.map((role) => (
        <Button
          key={role}
          look="plain"
          aria-label={say('piece', { color, role })}
          aria-pressed={role === held}
          onClick={() => onTake(role === held ? 'move' : { color, role })}
        >
          <PieceBadge {...{ color, role }} />
        </Button>
      ))}
    </div>
  );
}
