// The opponents: one set of features, over nine bodies.
import type { ReactNode } from 'react';
import type { Mood } from '../../../play/mood.ts';
import { Drawing, fill, group, line, moved, round, WHITE } from './pen.tsx';

const INK = '#33261c';
const STALK = '#3f8f4a';
const LEAF = '#6cbf63';

const EYES = group(
  line(INK, 7, 'M-9 0h0M9 0h0'),
  line(WHITE, 2.4, 'M-8-1h0M10-1h0'),
);
const WIDE_EYES = group(
  line(INK, 9, 'M-9 0h0M9 0h0'),
  line(WHITE, 3.4, 'M-8-1.500h0M10-1.500h0'),
);
const stroke = (d: string) => line(INK, 2.4, d);

const FEATURES: Record<Mood, ReactNode> = {
  calm: group(EYES, stroke('M-5 7q5 5 10 0')),
  /** It has won. */
  glad: group(
    stroke('M-13 1q4-6 8 0M5 1q4-6 8 0'),
    fill(INK, 'M-7 6H7c0 12-14 12-14 0'),
    line('#f4877d', 3.6, 'M-1 12h2'),
  ),
  /** It has lost, and takes it well. */
  sad: group(EYES, stroke('M-13-7q4 0 6-2M13-7q-4 0-6-2M-4 9q5 3 9-1')),
  /** It has blundered. */
  oops: group(
    line(WHITE, 12, 'M-9-1h0M9-1h0'),
    line(INK, 5.5, 'M-8-1h0M8-1h0'),
    line(INK, 6, 'M0 10v2'),
    fill('#8fd6ff', 'M21-18c10 13-10 13 0 0'),
  ),
  /** It has seen a chance. */
  eager: group(
    WIDE_EYES,
    stroke('M-12-8q3-2 6-1M12-8q-3-2-6-1'),
    fill(INK, 'M-4 7h8c0 7-8 7-8 0'),
  ),
};

/** Two tones, lit from the upper left. */
const solid = (shade: string, light: string, d: string) =>
  group(fill(shade, d), moved('matrix(.92 0 0 .92 2.5 3.3)', fill(light, d)));

const shine = (d: string) => line('#fff8', 3.5, d);

const mirrored = (...half: ReactNode[]) =>
  group(...half, moved('matrix(-1 0 0 1 100 0)', ...half));

/** The colour of the disc, where the eyes are, and the drawing. */
type Body = readonly [disc: string, eyes: string, ...parts: ReactNode[]];

const STOCKFISH: Body = [
  '#d8edfa',
  '41 50',
  fill(
    '#2f7fc1',
    'M66 53l20-17q6 0 1 17q5 17-1 17M34 32q12-20 26 2M40 74q12 16 16-2',
  ),
  solid('#3f97d6', '#74c0f0', 'M12 54c0-32 50-36 64-1c-12 34-64 32-64 1'),
  line('#3f97d6', 2.4, 'M62 44q4 3 0 6M65 53q4 3 0 6'),
  shine('M21 43q4-6 11-8'),
  line(WHITE, 6, 'M22 24h0M30 15h0'),
];

const BODIES: Readonly<Record<string, Body>> = {
  // Pip
  'human-200': [
    '#fdecc8',
    '49 60',
    fill(LEAF, 'M50 26q-1-16 17-15q0 15-17 15'),
    solid(
      '#eba437',
      '#fbcb5c',
      'M50 22C61 30 76 45 76 63c0 32-52 32-52 0c0-18 15-33 26-41',
    ),
    shine('M33 49q3-7 9-12'),
  ],
  // Sprout
  'human-400': [
    '#e6f5d3',
    '49 61',
    line(STALK, 4, 'M50 40V28'),
    fill(STALK, 'M50 31Q27 34 25 15q23-3 25 16'),
    fill(LEAF, 'M50 30q1-22 26-18q-1 22-26 18'),
    solid('#93c84f', '#bfe57c', 'M22 63c0-35 56-35 56 0c0 34-56 34-56 0'),
    shine('M30 52q3-6 10-8'),
  ],
  // Clover
  'human-600': [
    '#d6f3e8',
    '50 50',
    line('#25896a', 5, 'M50 68q-1 14 8 21'),
    line('#2fa17c', 27, 'M41 26h0M59 26h0M24 50h0M32 66h0M76 50h0M68 66h0'),
    line('#52c49b', 21, 'M40 25h0M58 25h0M23 49h0M31 65h0M75 49h0M67 65h0'),
    solid('#86dab6', '#b4efd3', round(50, 52, 24)),
    shine('M35 24q1-4 5-5'),
  ],
  // Fern
  'human-800': [
    '#eef3c9',
    '49 62',
    mirrored(
      fill(
        '#2f7346',
        'M34 80q-17 2-18-9q-10-4-5-12q-8-6-1-12q-5-8 3-11q-2-10 6-13q9 2 8 10q8 2 5 11q8 3 4 12z',
      ),
      line(
        '#7fc878',
        1.8,
        'M28 69q-8-16-8-38M14 49l8 5l7-7M16 39l5 4l4-6M15 61l10 2',
      ),
    ),
    line(STALK, 5.5, 'M49 42C38 22 50 9 60 13c10 5 4 19-4 14q-2-3 1-6'),
    solid('#4d9f58', '#7fc878', 'M25 64c0-35 50-35 50 0c0 33-50 33-50 0'),
    shine('M32 53q3-6 8-8'),
  ],
  // Bramble
  'human-1000': [
    '#ecdff8',
    '50 56',
    line(
      '#6b3a9c',
      22,
      'M36 36h28M26 50h0M74 50h0M28 67h0M72 67h0M41 79h0M59 79h0',
    ),
    line(
      '#9160c6',
      15,
      'M35 35h0M63 35h0M25 49h0M73 49h0M27 66h0M71 66h0M40 78h0M58 78h0',
    ),
    solid('#aa7edb', '#c6a3ee', round(50, 57, 23)),
    line('#fff8', 4, 'M22 46h0M24 64h0M32 33h0'),
    line(STALK, 4, 'M50 24q0-8 5-12'),
    fill(
      LEAF,
      'M50 22q-12-8-21 3q7 4 14 3q0 7 7 10q7-3 7-10q7 1 14-3q-9-11-21-3',
    ),
  ],
  // Hazel
  'human-1200': [
    '#f9e4d2',
    '49 49',
    solid(
      '#b86e33',
      '#e09c58',
      'M50 15c8 8 29 12 29 38c0 36-58 36-58 0c0-26 21-30 29-38',
    ),
    shine('M29 40q3-7 10-11'),
    solid(
      '#6fa843',
      '#9bcd62',
      'M14 52q11 2 13 14l6-2l5 8l7-3l5 5l5-5l7 3l5-8l6 2q2-12 13-14c0 50-72 50-72 0',
    ),
  ],
  // Rowan
  'human-1400': [
    '#fde0da',
    '49 61',
    line(STALK, 3, 'M50 38V18M28 38q8-16 22-16t22 16'),
    mirrored(fill(LEAF, 'M50 21Q34 24 29 13q16-6 21 8')),
    line('#cf3f2c', 24, 'M25 44h0M75 44h0'),
    line('#fff8', 4, 'M20 40h0M76 38h0'),
    solid('#e4553a', '#fb8560', round(50, 62, 27)),
    shine('M31 51q3-6 10-9'),
  ],
  // Oak
  'human-1600': [
    '#e2ecd6',
    '49 65',
    solid('#a06a3a', '#cf9c66', 'M28 40h44v32q0 8 4 13q-26 14-52 0q4-5 4-13'),
    line(
      '#2c7044',
      27,
      'M23 41h0M33 27h0M50 21v16M67 27h0M77 41h0M38 40h0M62 40h0',
    ),
    line('#4a9a58', 20, 'M22 39h0M32 25h0M49 19v14M66 25h0M75 39h0M37 37h24'),
    shine('M27 24q1-4 5-5'),
    line('#f3bd5b', 7, 'M46 28v2M67 36v2'),
    line('#7a4a22', 4, 'M43 26h6M64 34h6'),
  ],
};

const CHEEKS = line('#ff8c8cb0', 6, 'M-17 7h2M15 7h2');

/** Any engine but the eight of the garden is a fish. */
export function Face(props: { opponent: string; mood?: Mood | undefined }) {
  const { opponent, mood = 'calm' } = props;
  const [disc, eyes, ...parts] = BODIES[opponent] ?? STOCKFISH;
  return (
    <Drawing>
      {fill(disc, round(50, 50, 50))}
      <g key={mood} data-mood={mood}>
        {group(...parts, moved(`translate(${eyes})`, CHEEKS, FEATURES[mood]))}
      </g>
    </Drawing>
  );
}

/** The gentlest opponent is also the learner's guide. */
export const Pip = ({ mood }: { mood?: Mood }) => (
  <Face opponent="human-200" mood={mood} />
);
