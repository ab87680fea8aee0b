import { type ReactNode, useLayoutEffect, useRef } from 'react';
import common from '#words/common';
import say from '#words/projector';
import { type FreeBoard, positionOf } from '../../../study/free-board.ts';
import styles from './Projector.module.css';
import type { Steps } from './use-steps.ts';

interface Props {
  free: FreeBoard;
  hasTurn: boolean;
  halt: Steps['halt'];
  /** How a poll is going. */
  news: ReactNode;
  controls: ReactNode;
  children: ReactNode;
}

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** The largest type in which all the words are in view. */
function fit(words: HTMLElement): void {
  const fits = SCALES.some((scale) => {
    words.style.setProperty('--scale', String(scale));
    return words.scrollHeight <= words.clientHeight;
  });
  words.tabIndex = fits ? -1 : 0;
}

/** All that stands beside the board, or under it. */
export function Side(props: Props) {
  const { free, halt } = props;
  const isOver = positionOf(free)?.legalMoves().length === 0;
  const words = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = words.current;
    if (!element) return;
    // It calls at once, before anything is painted.
    const watcher = new ResizeObserver(() => fit(element));
    watcher.observe(element);
    void document.fonts.ready.then(() => fit(element));
    return () => watcher.disconnect();
  });

  return (
    <div className={styles.side}>
      <div className={styles.top}>
        {props.hasTurn && !isOver && (
          <p className={styles.turn} data-color={free.turn}>
            {common('to-move', { color: free.turn })}
          </p>
        )}
        <div role="status">{props.news}</div>
      </div>
      <section ref={words} className={styles.words} aria-label={say('words')}>
        {props.children}
      </section>
      <div role="status" className={styles.halt}>
        {(halt === 'ready' || halt === 'end') && (
          <p>
            <b>{say(halt).headline}</b> {say(halt).text}
          </p>
        )}
      </div>
      {props.controls}
    </div>
  );
}
