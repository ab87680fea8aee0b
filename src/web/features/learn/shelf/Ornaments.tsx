// What stands on top of the shelves.
import { Drawing, fill, line, moved } from '../../../kit/art/pen.tsx';

const JAR =
  'M33 15h34v7q15 5 15 20v44q0 12-12 12H30q-12 0-12-12V42q0-15 15-20z';
const STAR = 'M0-9l3 5.500l6 1l-4.2 4.500l1 6L0 5.200L-5.8 8l1-6L-9-2.500l6-1z';

/** From the bottom up. */
const PLACES = [
  [50, 86],
  [32, 85],
  [68, 85],
  [41, 72],
  [60, 72],
  [29, 62],
  [71, 62],
  [50, 58],
  [37, 48],
  [63, 47],
  [50, 38],
  [70, 36],
  [31, 36],
] as const;

/** The first stars each show. The last place waits for about 170. */
export function Jar({ stars }: { stars: number }) {
  const shown = Math.min(stars, Math.max(3, Math.sqrt(stars)));
  return (
    <Drawing>
      {fill('#9fd3e855', JAR)}
      <g fill="#ffd95e" stroke="#c9920f" strokeWidth="1.5">
        {PLACES.slice(0, shown).map(([x, y]) => (
          <path
            key={`${x} ${y}`}
            d={STAR}
            transform={`translate(${x} ${y}) rotate(${x * y})`}
          />
        ))}
      </g>
      {line('#6fb0cc', 2.5, JAR)}
      {line('#fffb', 3.5, 'M25 56V43q0-7 5-11')}
      {line('#c98d52', 11, 'M33 11h34')}
    </Drawing>
  );
}

const leaf = (color: string) =>
  fill(color, 'M0 0C-16-12-11-28 0-36C11-28 16-12 0 0');

/** It grows with each badge. */
export function Plant({ badges }: { badges: number }) {
  const top = 60 - badges * 2.6;
  const pairs = [0, 1, 2].filter((nth) => nth * 4 <= badges);
  return (
    <Drawing>
      {line('#3f8f4a', 3.5, `M50 72V${top}`)}
      {moved(
        `translate(50 ${top})`,
        ...pairs.flatMap((nth) => [
          moved(
            `translate(0 ${nth * 15})rotate(${-50 - nth * 10})scale(.75)`,
            leaf('#4a9a58'),
          ),
          moved(
            `translate(0 ${nth * 15})rotate(${50 + nth * 10})scale(.75)`,
            leaf('#6cbf63'),
          ),
        ]),
        badges > 0 &&
          line('#f4877d', 10, 'M0-17h0M7-12h0M4.5-4h0M-4.5-4h0M-7-12h0'),
        badges > 0 && line('#ffd95e', 8, 'M0-10h0'),
      )}
      {fill('#d9774a', 'M33 76h34l-4 24H37z')}
      {line('#ea9466', 9, 'M34 74h32')}
    </Drawing>
  );
}
