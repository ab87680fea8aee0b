// Each exercise's commonest wrong answer, named by the exercise's own judge.

import { useMemo } from 'react';
import sayCell from '#words/grid';
import say from '#words/grid-page';
import type { Commonest } from '../../../../../club/grid/grid.ts';
import { namesOf } from '../../../../../club/grid/tried.ts';
import type { Item } from '../../../../../teach/set.ts';
import { Marked } from '../../../../kit/Marked.tsx';
import { ItemPicture } from '../../../../teach/ItemPicture.tsx';
import styles from './Grid.module.css';
import { useSlide } from './use-slide.ts';
import type { Opened, View } from './view.ts';

const MOST_SHARED = 3;

function useNames(item: Item | undefined, answer: string) {
  const slide = useSlide(item)?.slide;
  return useMemo(() => slide && namesOf(slide, answer), [slide, answer]);
}

/** For the foot of a column. */
export function ShortName(props: { item: Item | undefined; answer: string }) {
  const names = useNames(props.item, props.answer);
  return names && <bdi title={names.full}>{names.short}</bdi>;
}

type Props = View & { onOpen(opened: Opened): void };

function Slip(props: Props & Commonest) {
  const { grid, itemOf, onOpen, exercise, count } = props;
  const number = grid.exercises.indexOf(exercise) + 1;
  const item = itemOf(exercise);
  const answer = useNames(item, props.answer)?.full;
  if (!item || !answer) return null;
  return (
    <button type="button" onClick={() => onOpen({ exercise, number })}>
      <span className={styles.picture}>
        <ItemPicture item={item} />
      </span>
      <span>
        <small>{sayCell('exercise', { number })}</small>{' '}
        <Marked parts={say('shared', { count, answer })} />
      </span>
    </button>
  );
}

/** The few that most pupils share. */
export function Shared(props: Props) {
  const shared = props.grid.commonest
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_SHARED);
  if (shared.length === 0) return null;
  return (
    <section className={styles.shared}>
      <h2>{say('go-over')}</h2>
      {shared.map((it) => (
        <Slip key={it.exercise} {...props} {...it} />
      ))}
    </section>
  );
}
