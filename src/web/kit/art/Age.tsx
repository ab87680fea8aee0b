import { Drawing, fill, group, line, round, WHITE } from './pen.tsx';

const INK = '#33261c';

const CHILD = group(
  fill('#fdecc8', round(50, 50, 50)),
  line('#8a7a5c', 1, 'M65 62q4-12 3-25'),
  fill('#e4553a', 'M68 11c15 0 15 20 1 26l2 3h-6l2-3c-14-6-14-26 1-26'),
  line('#fff8', 2.5, 'M62 21q1-4 4-5'),
  line('#b9794a', 5.5, 'M39 80v8M49 80v8M35 68l-6 7M53 68l11-6'),
  line('#e4553a', 5.5, 'M36 89h3M49 89h3'),
  fill('#3f97d6', 'M34 74h20v9H34z'),
  fill('#f5c542', 'M33 76q-1-14 11-14t11 14z'),
  line(INK, 11, 'M33 41h0M38 35h0M46 34h0M53 37h0M56 43h0'),
  fill(INK, round(44, 47, 15.5)),
  fill('#c98a58', 'M30 49q2-6 7-6q7 2 14 0q5 0 7 6c0 20-28 20-28 0'),
  line(INK, 3.6, 'M38.5 51h0M49.5 51h0'),
  line('#ff8c8c90', 4, 'M34.5 55h0M53.5 55h0'),
  fill(WHITE, 'M40 55.500h8c0 6-8 6-8 0'),
);

const READER = group(
  fill('#d8edfa', round(50, 50, 50)),
  line('#3b4a6b', 8, 'M45 64v23M55 64v23'),
  line(INK, 5.5, 'M41 90h5M54 90h5'),
  fill('#2f8a5b', 'M37 66V43q0-10 13-10t13 10v23z'),
  line('#25734c', 7, 'M38 39l-7 14l5 3M62 39l7 14l-5 3'),
  line('#7a4a22', 10, 'M42 17l-1 9M58 17l1 9'),
  fill('#f0c39b', round(50, 22, 11)),
  fill('#7a4a22', 'M38 23c-4-19 28-19 24 0q-2-5-5-7q-7 3-15 1z'),
  line(
    INK,
    1.2,
    `${round(45.5, 23, 3.4)}${round(54.5, 23, 3.4)}M49 23h2M47 28.500q3 2 6 0`,
  ),
  line(INK, 2.4, 'M45.5 23h0M54.5 23h0'),
  fill(WHITE, 'M37 42q8-1 13 3q5-4 13-3v6H37z'),
  fill('#9160c6', 'M35 44l15 4l15-4v15l-15 4l-15-4z'),
  line('#6b3a9c', 1.4, 'M50 49v13'),
  line('#f0c39b', 5.5, 'M35 55h0M65 55h0'),
);

/** A small child with a balloon, or someone older with a book. */
export function Age({ isYoung }: { isYoung: boolean }) {
  return <Drawing>{isYoung ? CHILD : READER}</Drawing>;
}
