import type { Color, Role } from 'adoube/rules';
import { X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import common from '#words/common';
import say from '#words/moving';
import { Button } from '../kit/Button.tsx';
import { PieceIcon } from './PieceIcon.tsx';
import styles from './PromotionPicker.module.css';

const ROLES = ['queen', 'rook', 'bishop', 'knight'] as const;

interface Props {
  color: Color;
  /** Where an illegal move can be made, the pawn may be left as it is. */
  mayStay?: boolean | undefined;
  /** Called with nothing if the player thinks again. */
  onChoose(role: Role | undefined): void;
}

export function PromotionPicker({ color, mayStay, onChoose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  // Closing a dialog, unlike removing it, gives the focus back.
  function choose(role?: Role): void {
    dialog.current?.close();
    onChoose(role);
  }

  // It sits in the middle of the board, clear of the rank being reached.
  // A transform would take a summons along, which is fixed inside it.
  useEffect(() => {
    const picker = dialog.current;
    const board = picker?.parentElement?.getBoundingClientRect();
    if (!picker || !board) return;
    picker.showModal();
    const { offsetWidth: width, offsetHeight: height, style } = picker;
    const top = board.y + (board.height - height) / 2;
    style.left = `${board.x + (board.width - width) / 2}px`;
    style.top = `clamp(8px, ${top}px, 100vh - ${height + 8}px)`;
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.picker}
      aria-labelledby={heading}
      onCancel={() => choose()}
    >
      <h2 id={heading}>{say('promotion')}</h2>
      <div className={styles.roles}>
        {ROLES.map((role) => (
          <button key={role} type="button" onClick={() => choose(role)}>
            <span className={styles.picture}>
              <PieceIcon color={color} role={role} />
            </span>
            {common('piece-name', { role })}
          </button>
        ))}
      </div>
      <div className={styles.foot}>
        {mayStay ? (
          <Button onClick={() => choose('pawn')}>{say('leave-pawn')}</Button>
        ) : (
          <p>{say('promotion-advice')}</p>
        )}
        <Button icon={X} onClick={() => choose()}>
          {common('cancel')}
        </Button>
      </div>
    </dialog>
  );
}
