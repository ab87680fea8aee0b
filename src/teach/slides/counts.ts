// A poll's answers, as the projector shows them.
import type { Square } from 'adoube/rules';
import say from '#words/slides';
import { sketchOf } from '../../coach/finding.ts';
import { hasAnswer } from '../set.ts';
import { type Counted, type Given, givenTo, markOf } from './given.ts';
import type { Picture } from './pictures.ts';
import { type Slide, standingIn } from './slide.ts';

export interface Row {
  readonly name: string;
  readonly count: number;
  /** Only once the answer is out. */
  readonly isRight: boolean;
}

/** How many chose an arrow, or with no `from` a square. */
export interface Badge {
  readonly from?: Square | undefined;
  readonly to: Square;
  readonly count: number;
}

/** More could not be read from the back of the room. */
const MOST_ROWS = 8;

const isRight = (given: Given) => ['right', 'start'].includes(markOf(given));

function badgesOf(all: readonly (Given & Pick<Counted, 'count'>)[]): Badge[] {
  const badges = new Map<string, Badge>();
  for (const { sketch, count } of all) {
    const rings = sketch.squares.map((to) => ({ from: undefined, to }));
    for (const it of [...sketch.arrows, ...rings]) {
      const key = `${it.from}${it.to}`;
      badges.set(key, { ...it, count: count + (badges.get(key)?.count ?? 0) });
    }
  }
  return [...badges.values()];
}

export const sumOf = (all: readonly { count: number }[]) =>
  all.reduce((sum, { count }) => sum + count, 0);

export function countsOf(
  slide: Slide,
  answers: readonly Counted[],
  isRevealed: boolean,
) {
  const isMarked = isRevealed && hasAnswer(slide.item);
  const known = answers.flatMap(({ answer, count }) => {
    const given = givenTo(slide, answer);
    return given
      ? { ...given, count, isRight: isMarked && isRight(given) }
      : [];
  });
  const rows: Row[] = known
    .slice(0, MOST_ROWS)
    .map(({ headline: name, count, isRight }) => ({ name, count, isRight }));
  const rest = sumOf(answers) - sumOf(rows);
  if (rest > 0) rows.push({ name: say('others'), count: rest, isRight: false });

  const badges = badgesOf(known);
  const { scene, ...standing } = standingIn(slide);
  const sketch = sketchOf(
    badges.flatMap(({ from, to }) => (from ? [] : to)),
    badges.flatMap(({ from, to }) => (from ? { from, to } : [])),
  );
  const picture: Picture = {
    ...standing,
    scene: badges.length > 0 ? { ...scene, sketch } : scene,
    headline: say('our-answers', { count: sumOf(answers) }),
    text: '',
  };
  const right = sumOf(known.filter((it) => it.isRight));
  return { picture, rows, badges, right };
}

export type Counts = ReturnType<typeof countsOf>;
