// The small drawings that, with a piece or two, suggest what a lesson is about.
import type { ReactNode } from 'react';
import type { Sign } from '../../course/schema.ts';
import { fill, group, line, moved, round, WHITE } from '../kit/art/pen.tsx';

const INK = '#2b3440';
const RED = '#d94f38';
const GREEN = '#2f8f5b';
const BLUE = '#3479c0';
const GOLD = '#eda616';
const WOOD = '#9a6238';
const STEEL = '#75879b';

const disc = (color: string, radius: number) =>
  fill(color, round(50, 50, radius));

/** A fallen king is a piece, and not drawn here. */
export const SIGNS: Record<Exclude<Sign, 'fallen'>, ReactNode> = {
  alarm: group(
    fill(RED, 'M42 12q8-12 16 0l38 66q5 12-8 12H12q-13 0-8-12z'),
    line(WHITE, 11, 'M50 34v22M50 74h0'),
  ),
  away: line(GREEN, 13, 'M10 70Q30 36 88 40M66 16l24 24l-24 24'),
  back: line(RED, 13, 'M12 36h48a25 25 0 0 1 0 50H44M34 14L12 36l22 22'),
  book: group(
    fill(BLUE, 'M2 26h96v60H58l-8 5l-8-5H2z'),
    fill(WHITE, 'M9 17q26-5 41 7q15-12 41-7v60q-26-4-41 6q-15-10-41-6z'),
    line(BLUE, 3, 'M50 83V24Q35 12 9 17v60M50 24q15-12 41-7v60'),
    line(INK, 4, 'M19 36h21M19 49h21M19 62h14M60 36h21M60 49h21M60 62h14'),
  ),
  bulb: group(
    fill(GOLD, 'M36 74C36 60 20 56 20 38a30 30 0 0 1 60 0c0 18-16 22-16 36z'),
    line(STEEL, 9, 'M39 81h22M44 92h12'),
    line(WHITE, 6, 'M34 38q0-14 14-16'),
  ),
  cap: group(
    fill(INK, 'M24 48h52v24q-26 16-52 0z'),
    fill(BLUE, 'M0 40l50-24l50 24l-50 24z'),
    line(GOLD, 6, 'M50 40l38 8v28'),
  ),
  clock: group(
    line(RED, 12, 'M18 22h16'),
    line(INK, 12, 'M66 28h16'),
    fill(WOOD, 'M8 28h84q8 0 8 8v42q0 8-8 8H8q-8 0-8-8V36q0-8 8-8'),
    fill(WHITE, round(27, 57, 20) + round(73, 57, 20)),
    line(INK, 4, 'M27 44v13l8 5M73 44v13H63'),
  ),
  crown: group(
    fill(GOLD, 'M14 82L2 24l28 22l20-34l20 34l28-22l-12 58z'),
    line(RED, 14, 'M50 62h0'),
  ),
  cup: group(
    line(GOLD, 7, 'M24 20H8q0 26 24 28M76 20h16q0 26-24 28'),
    fill(GOLD, 'M22 8h56q2 46-22 54v18H44V62Q20 54 22 8'),
    line(WOOD, 14, 'M32 86h36'),
    line(WHITE, 6, 'M36 20q0 14 5 22'),
  ),
  eye: group(
    fill(INK, 'M0 50c24-44 76-44 100 0c-24 44-76 44-100 0'),
    fill(WHITE, 'M9 50c20-34 62-34 82 0c-20 34-62 34-82 0'),
    disc(BLUE, 21),
    disc(INK, 10),
  ),
  flag: group(
    fill(RED, 'M22 12c24-14 40 14 68 0v46c-28 14-44-14-68 0z'),
    line(WOOD, 9, 'M20 10v82'),
  ),
  fork: line(RED, 11, 'M50 92V62L16 18M50 62l34-44M14 42V16h26M86 42V16H60'),
  hand: group(
    line(GOLD, 14, 'M35 20v40M51 10v50M67 16v44M83 30v34M10 54l24 28'),
    fill(GOLD, 'M28 52h62v16q0 28-31 28T28 68'),
  ),
  heart: group(
    fill(RED, 'M50 90C-30 38 22-14 50 26C78-14 130 38 50 90'),
    line(WHITE, 6, 'M20 38q0-10 10-12'),
  ),
  hook: group(
    line(STEEL, 10, 'M66 30v38a22 22 0 0 1-44 0V52l12 10'),
    line(RED, 8, round(66, 17, 11)),
  ),
  lens: group(
    line(WOOD, 16, 'M64 64l24 24'),
    fill(INK, round(40, 40, 36)),
    fill('#cdeaf7', round(40, 40, 28)),
    line(WHITE, 6, 'M24 40q0-14 14-16'),
  ),
  lights: group(
    line(INK, 46, 'M50 23v54'),
    line(RED, 24, 'M50 22h0'),
    line(GOLD, 24, 'M50 50h0'),
    line('#58c486', 24, 'M50 78h0'),
  ),
  lifebelt: group(
    line(RED, 26, round(50, 50, 33)),
    line(WHITE, 16, 'M27 27h0M73 27h0M27 73h0M73 73h0'),
  ),
  lines: group(
    fill('#86a876', 'M5 5h90v90H5z'),
    fill('#f3ecd6', 'M35 8h30v84H35zM8 35h84v30H8z'),
    fill(GOLD, 'M35 35h30v30H35z'),
    line(GREEN, 5, 'M5 5h90v90H5z'),
  ),
  pause: group(disc(BLUE, 46), line(WHITE, 13, 'M38 33v34M62 33v34')),
  pencil: moved(
    'rotate(42 50 50)',
    line('#f4877d', 28, 'M50 8v10'),
    fill(GOLD, 'M36 16h28v62H36z'),
    fill('#e8cba0', 'M36 78h28l-14 30z'),
    fill(INK, 'M44 95h12l-6 13z'),
  ),
  pin: moved(
    'rotate(35 50 50)',
    line(STEEL, 7, 'M50 60v42'),
    fill(RED, 'M28 0h44q2 12-8 14v24q18 8 16 24H20q-2-16 16-24V14q-10-2-8-14'),
  ),
  replay: group(
    line(GREEN, 10, 'M14 32a40 40 0 1 1-4 24M10 10v24h24'),
    fill(INK, 'M40 32l30 18l-30 18z'),
  ),
  scales: group(
    line(WOOD, 7, 'M50 12v76M32 90h36M18 32l64-14'),
    line(STEEL, 3, 'M2 66l16-34l16 34M66 52l16-34l16 34'),
    fill(GOLD, 'M-1 64h38a19 16 0 0 1-38 0M63 50h38a19 16 0 0 1-38 0'),
  ),
  shield: group(
    fill(
      BLUE,
      'M50 2q18 12 40 12c2 44-10 68-40 84C20 82 8 58 10 14q22 0 40-12',
    ),
    fill('#a9d3f5', 'M50 15q-13 8-29 10C21 56 29 72 50 85z'),
  ),
  skewer: group(
    line(WOOD, 8, 'M6 94L92 8M70 8h22v22'),
    line(GREEN, 30, 'M30 70h0'),
    line(RED, 34, 'M55 45h0'),
  ),
  slant: line(RED, 13, 'M20 82L80 20M42 18h40v40'),
  sprout: group(
    line(GREEN, 8, 'M48 94V50'),
    fill(GREEN, 'M48 54Q46 8 96 10Q98 56 48 54'),
    fill('#58b878', 'M48 68Q50 30 4 32Q4 72 48 68'),
  ),
  steps: group(
    fill(GREEN, 'M4 92V70h30V48h30V26h30v66z'),
    line(GOLD, 9, 'M10 44L44 12M24 10h22v22'),
  ),
  swap: group(
    line(GREEN, 12, 'M14 30h72M68 12l18 18l-18 18'),
    line(RED, 12, 'M86 70H14M32 52L14 70l18 18'),
  ),
  sword: group(
    fill(STEEL, 'M28 58L76 6l20-2l-2 20l-52 48z'),
    line(WOOD, 12, 'M32 68L12 88'),
    line(GOLD, 11, 'M18 52l30 30'),
  ),
  target: group(disc(RED, 46), disc(WHITE, 33), disc(RED, 21), disc(WHITE, 8)),
  tea: group(
    line(STEEL, 5, 'M32 8c-10 10 10 12 0 22M54 8c-10 10 10 12 0 22'),
    line(BLUE, 8, 'M72 50c28-4 22 28-6 24M12 92h64'),
    fill(BLUE, 'M10 40h66c0 60-66 60-66 0'),
  ),
  tick: group(disc(GREEN, 46), line(WHITE, 12, 'M28 52l16 16l28-32')),
  wall: group(
    fill(RED, 'M4 16h92v70H4z'),
    line(
      WHITE,
      4,
      'M5 39h90M5 63h90M34 17v22M66 17v22M50 39v24M34 63v22M66 63v22',
    ),
  ),
};
