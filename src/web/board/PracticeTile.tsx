import { Check } from 'lucide-react';
import say from '#words/today-tile';
import type { Practice } from '../../learner/today.ts';
import { Meter } from '../kit/Meter.tsx';
import { Tile } from '../kit/Tiles.tsx';
import { TODAY_PATH } from '../routes.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import { corner } from './corner.ts';
import { MiniBoard } from './MiniBoard.tsx';
import styles from './PracticeTile.module.css';

/** A knight's fork. */
const PracticePicture = () => (
  <MiniBoard {...corner(4, '8/8/8/8/k1r5/8/1N6/8', 'b2a4 b2c4')} />
);

/** What a banner needs to propose it. */
export const practiceOffer = (mistakes: number) => ({
  ...say('offer', { mistakes }),
  picture: <PracticePicture />,
  href: TODAY_PATH,
});

export function PracticeTile({ practice }: { practice: Practice }) {
  const { done, of, mistakes } = practice;
  const isYoung = useIsYoung();
  const left = say(mistakes > 0 ? 'mistakes-left' : 'puzzles-left', practice);
  const note = done === of ? say('all-done') : left;
  return (
    <Tile
      href={TODAY_PATH}
      title={say('title')}
      note={isYoung ? undefined : note}
      picture={
        <span className={styles.ticked}>
          <PracticePicture />
          {done === of && <Check role="img" aria-label={say('done')} />}
        </span>
      }
      isDone={done === of}
    >
      <Meter {...{ done, of }} />
    </Tile>
  );
}
