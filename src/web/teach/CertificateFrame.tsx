// A certificate's border and laurel. Drawn, since a printer drops backgrounds.
import { fill, group, line, moved } from '../kit/art/pen.tsx';

const GREEN = '#25734c';

/** The page, in squares of the border. Both are odd, so every corner is dark. */
const [WIDE, TALL] = [53, 71];

const isInBorder = (at: number, all: number) => at < 2 || at >= all - 2;

const CHEQUERS = Array.from({ length: WIDE * TALL }, (_, i) => {
  const [x, y] = [i % WIDE, Math.floor(i / WIDE)];
  const isDark = i % 2 === 0 && (isInBorder(x, WIDE) || isInBorder(y, TALL));
  return isDark ? `M${x} ${y}h1v1h-1z` : '';
}).join('');

export function Border({ className }: { className: string | undefined }) {
  return (
    <svg
      className={className}
      viewBox={`0 0 ${WIDE} ${TALL}`}
      fill="none"
      aria-hidden="true"
    >
      {line('#f3ecd6', 2, `M1 1H${WIDE - 1}V${TALL - 1}H1z`)}
      {fill('#86a876', CHEQUERS)}
      {line(
        GREEN,
        0.2,
        `M.1 .1H${WIDE - 0.1}V${TALL - 0.1}H.1zM2 2H${WIDE - 2}V${TALL - 2}H2z`,
      )}
      {line('#e0ac2b', 0.12, `M2.7 2.7H${WIDE - 2.7}V${TALL - 2.7}H2.7z`)}
    </svg>
  );
}

const LEAF = 'M0 0C-5-4-4-11 0-15C4-11 5-4 0 0';

const BRANCH = [
  line(GREEN, 1, 'M-29 54.8A62 62 0 0 1-53.7-31'),
  ...[53, 68, 83, 98, 113].map((turn) =>
    moved(
      `rotate(${turn - 90})translate(-62 0)`,
      moved('rotate(-38)', fill('#4a9a58', LEAF)),
      moved('rotate(40)scale(.85)', fill('#8cc77c', LEAF)),
    ),
  ),
  moved('rotate(30)translate(-62 0)', fill('#4a9a58', LEAF)),
];

export function Laurel({ className }: { className: string | undefined }) {
  return (
    <svg
      className={className}
      viewBox="-80 -55 160 120"
      fill="none"
      aria-hidden="true"
    >
      {group(...BRANCH)}
      {moved('scale(-1 1)', ...BRANCH)}
    </svg>
  );
}
