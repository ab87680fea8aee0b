// What a teacher has picked, and the material that it comes to.
import { useCallback, useState } from 'react';
import homeworkWords from '#words/homework';
import type { Listed, Material } from '../../../club/homework/homework.ts';
import { OUTLINES, SKILLS, titleOf } from '../../../course/outline.ts';
import { THEMES, tellTheme } from '../../../exercise/puzzles/themes.ts';
import { hasAnswer } from '../../../teach/set.ts';
import {
  type Draw,
  drawItems,
  idOfDraw,
} from '../../../teach/sources/drawn.ts';
import { useLoaded } from '../../kit/use-loaded.ts';
import { type StoredSet, useSets } from '../../storage/sets.ts';

export const SOURCES = ['own', 'lesson', 'skill', 'theme'] as const;

type Source = (typeof SOURCES)[number];

/** Each source remembers its own choice. */
export interface Picked
  extends Record<Source, string>,
    Pick<Draw, 'part' | 'count'> {
  readonly source: Source;
}

/** The lesson after the last one set, and practice at that last one. */
function firstPick(sets: readonly StoredSet[], before: readonly Listed[]) {
  const last = before.findLast(({ material }) => material.kind === 'lesson');
  const index = OUTLINES.findIndex(({ id }) => id === last?.material.id);
  const skill = OUTLINES.slice(0, index + 1).findLast((it) => it.set);
  return {
    source: sets.length > 0 ? 'own' : 'lesson',
    own: sets[0]?.id ?? '',
    lesson: OUTLINES[(index + 1) % OUTLINES.length]?.id ?? '',
    skill: (skill ?? SKILLS[0])?.id ?? '',
    theme: THEMES[0].id,
    part: 'easy',
    count: 10,
  } satisfies Picked;
}

function titleOfDraw({ from, id }: Draw): string {
  const theme = from === 'theme' && THEMES.find((it) => it.id === id);
  return theme
    ? homeworkWords('puzzles', { theme: tellTheme(theme.id) })
    : homeworkWords('practice', { skill: titleOf({ id }) });
}

async function drawn(draw: Draw): Promise<Material> {
  const set = { title: titleOfDraw(draw), items: await drawItems(draw) };
  return { kind: 'set', id: idOfDraw(draw), set };
}

export const materialOf = ({ id, title, items }: StoredSet): Material => ({
  kind: 'set',
  id,
  set: { title, items },
});

/** `before` is what the class had been set when the form opened. */
export function useMaterial(before: readonly Listed[]) {
  const sets = useSets().sets.filter(({ items }) => items.some(hasAnswer));
  const [picked, setPicked] = useState<Picked>(() => firstPick(sets, before));
  const { source: from, part, count } = picked;
  const id = picked[from];
  const round = before.filter(
    (it) => it.material.id === `${from}:${id}`,
  ).length;
  const load = useCallback(
    async () =>
      from === 'skill' || from === 'theme'
        ? drawn({ from, id, part, count, round }).catch(() => 'failed' as const)
        : undefined,
    [from, id, part, count, round],
  );
  const loaded = useLoaded(load);

  function material(): Material | 'failed' | undefined {
    if (from === 'lesson') return { kind: 'lesson', id };
    if (from !== 'own') return loaded;
    const set = sets.find((it) => it.id === id) ?? sets[0];
    return set && materialOf(set);
  }

  const pick = (changes: Partial<Picked>) =>
    setPicked({ ...picked, ...changes });
  return { sets, picked, pick, material: material() };
}
