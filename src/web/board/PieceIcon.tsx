import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import type { Piece } from 'adoube/rules';
import { createElement } from 'react';
import styles from './PieceIcon.module.css';

/** A piece's picture, one em square. Whoever shows it gives it its name. */
export function PieceIcon({ color, role }: Piece) {
  return (
    <span className={`cg-wrap ${styles.icon}`} aria-hidden="true">
      {createElement('piece', { className: `${color} ${role}` })}
    </span>
  );
}

/** A piece on a light disc, where it shows in either theme. */
export function PieceBadge(piece: Piece) {
  return (
    <span className={styles.badge}>
      <PieceIcon {...piece} />
    </span>
  );
}
