// A learner's animal. Each is a file, so a page fetches only those it shows.
import {
  type Picture,
  type Pictured,
  pictureOf,
} from '../../../learner/picture.ts';
import styles from './Art.module.css';

const FILES = import.meta.glob<string>('./*.svg', {
  base: './animals',
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** One em square. Whoever shows it gives it its name. */
export function Animal({ picture }: { picture: Picture }) {
  const src = FILES[`./${picture}.svg`];
  return <img className={styles.art} src={src} alt="" draggable={false} />;
}

export function Portrait({ learner }: { learner: Pictured }) {
  return <Animal picture={pictureOf(learner)} />;
}
