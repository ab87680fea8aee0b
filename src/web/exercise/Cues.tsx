// Laid over the board for a young learner: what is asked, and a hand that shows.
import type { Color, Square } from 'adoube/rules';
import type { ReactNode } from 'react';
import type { Cues as Marks } from '../../exercise/tell/showing.ts';
import { cellOf } from '../board/geometry.ts';
import { Drawing, line } from '../kit/art/pen.tsx';
import { Star } from '../kit/art/Stars.tsx';
import styles from './Cues.module.css';

const HAND = (
  <Drawing>
    <path
      fill="#fff"
      stroke="#22281f"
      strokeWidth="5"
      d="M33 13c0-12 17-12 17 0v25c4-6 13-4 14 3c5-5 12-2 13 5c6-3 12 1 12 8v16c0 16-9 26-24 26H54c-9 0-15-4-20-11L14 60c-6-9 4-18 12-10l7 8z"
    />
    {line('#22281f', 4, 'M50 38v14M64 42v11M77 47v8')}
  </Drawing>
);

const QUERY = (
  <Drawing>
    {line('#fff', 100, 'M50 50h0')}
    {line('#174a31', 86, 'M50 50h0')}
    {line('#fff', 11, 'M36 38c1-19 29-17 28 0c0 10-14 10-14 20M50 75h0')}
  </Drawing>
);

interface Props extends Marks {
  hand?: Square | undefined;
  orientation: Color;
}

export function Cues({ ready, prizes, asked, hand, orientation }: Props) {
  function on(square: Square, cue: string, picture?: ReactNode) {
    const [column, row] = cellOf(square, orientation);
    return (
      <div
        // The hand glides from one square to the next.
        key={cue === 'hand' ? cue : cue + square}
        data-cue={cue}
        data-on={square}
        data-low={row === 7 || undefined}
        style={{ transform: `translate(${column * 100}%, ${row * 100}%)` }}
      >
        {picture}
      </div>
    );
  }
  return (
    <div className={styles.cues} aria-hidden="true">
      {ready?.map((square) => on(square, 'ready'))}
      {prizes?.map((square) => on(square, 'prize', <Star />))}
      {asked && on(asked, 'asked', QUERY)}
      {hand && on(hand, 'hand', HAND)}
    </div>
  );
}
