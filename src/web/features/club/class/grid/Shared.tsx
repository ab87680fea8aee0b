// The wrong answers that most pupils share.
import sayCell from '#words/grid';
import say from '#words/grid-page';
import type { Grid } from '../../../../../club/class/grid.ts';
import { nameAnswer } from '../../../../../club/class/tried.ts';
import { Marked } from '../../../../kit/Marked.tsx';
import { ItemPicture } from '../../../../teach/ItemPicture.tsx';
import styles from './Grid.module.css';
import { useSlide } from './use-slide.ts';
import type { Opened, View } from './view.ts';

type Props = View & { onOpen(opened: Opened): void };

function Slip(props: Props & Grid['shared'][number]) {
  const { grid, itemOf, onOpen, exercise, pupilIds } = props;
  const number = grid.exercises.indexOf(exercise) + 1;
  const item = itemOf(exercise);
  const loaded = useSlide(item);
  if (!item || !loaded) return null;
  const answer = nameAnswer(loaded.slide, props.answer);
  return (
    <button type="button" onClick={() => onOpen({ exercise, number })}>
      <span className={styles.picture}>
        <ItemPicture item={item} />
      </span>
      <span>
        <small>{sayCell('exercise', { number })}</small>{' '}
        <Marked parts={say('shared', { count: pupilIds.length, answer })} />
      </span>
    </button>
  );
}

export default function Shared(props: Props) {
  return (
    <section className={styles.shared}>
      <h2>{say('go-over')}</h2>
      {props.grid.shared.map((it) => (
        <Slip key={it.exercise} {...props} {...it} />
      ))}
    </section>
  );
}
