import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import styles from './BoardLayout.module.css';
import { keepFitted } from './fit-board.ts';
import { SettingsButton } from './SettingsButton.tsx';
import { useRoom } from './use-room.ts';

interface Props {
  /** Takes the place of the navigation, so it must have a way out. */
  head?: ReactNode;
  /** A bar over the board, and one under it. `null` keeps a bar's room. */
  above?: ReactNode;
  below?: ReactNode;
  board: ReactNode;
  /** The card and the controls: beside the board, or under it if upright. */
  children: ReactNode;
  /** What need not be in view with the board. */
  more?: ReactNode;
  /** The rem that an upright screen keeps for `children`, if more than usual. */
  room?: number;
  /**
   * In place of `room`: what `children` may become, an element for each. The
   * board starts small enough for them all, and they are never shown. It is
   * sized anew when they change, so keep them in a memo.
   */
  foreseen?: ReactNode;
}

/** The board's size is settled at the start, so no message shifts it. */
export function BoardLayout(props: Props) {
  const { head, above, below, more, room, foreseen } = props;
  const layout = useRef<HTMLDivElement>(null);
  const [unseen] = useState(() => document.createElement('div'));

  useRoom(head ? 'alone' : 'framed');
  useLayoutEffect(() => {
    if (foreseen && layout.current) return keepFitted(layout.current, unseen);
    return undefined;
  }, [foreseen, unseen]);
  // A new board starts whole, however far down the last screen was left.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  const bars = [above, below].filter((it) => it !== undefined).length;
  const style = {
    '--bars': bars,
    '--room': room,
    '--words': foreseen ? 0 : undefined,
  };
  return (
    <div ref={layout} className={styles.layout} style={style as CSSProperties}>
      <div className={styles.screen}>
        {head && (
          <div className={styles.head} data-part="head">
            {head}
          </div>
        )}
        <div className={styles.table} data-part="table">
          {above !== undefined && <div className={styles.above}>{above}</div>}
          {props.board}
          {below !== undefined && <div className={styles.below}>{below}</div>}
        </div>
        <div className={styles.side} data-part="side">
          {props.children}
        </div>
      </div>
      <div className={styles.more}>{more}</div>
      {!head && (
        <div className={styles.settings}>
          <SettingsButton />
        </div>
      )}
      <div className={styles.window} data-part="window" />
      {createPortal(foreseen, unseen)}
    </div>
  );
}
