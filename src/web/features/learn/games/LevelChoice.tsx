import { useId } from 'react';
import say from '#words/small-game-page';
import type { SmallGame } from '../../../../course/small-games.ts';
import { LEVELS, type Level } from '../../../../exercise/small-games/levels.ts';
import { isDone } from '../../../../learner/progress.ts';
import { gameStep } from '../../../../learner/small-games.ts';
import { rungOf } from '../../../../opponents/ladder.ts';
import { Face } from '../../../kit/art/Face.tsx';
import { Star } from '../../../kit/art/Stars.tsx';
import { PictureRadio } from '../../../kit/PictureRadio.tsx';
import { useProgress } from '../../../storage/progress.ts';
import styles from './Games.module.css';

export const nameOf = (level: Level): string => rungOf(level)?.name ?? level;

interface Props {
  game: SmallGame;
  rival: Level | undefined;
  onChange(level: Level): void;
}

/** The three opponents, with a star on each that has been beaten. */
export function LevelChoice({ game, rival, onChange }: Props) {
  const [group, progress] = [useId(), useProgress()];
  return (
    <fieldset className={styles.levels} aria-label={say('opponent')}>
      {LEVELS.map((level, rank) => {
        const isBeaten = isDone(progress, gameStep(game, level));
        const label = say('level', { name: nameOf(level), rank, isBeaten });
        return (
          <PictureRadio
            key={level}
            name={group}
            title={label}
            aria-label={label}
            picture={<Face opponent={level} />}
            checked={level === rival}
            onChange={() => onChange(level)}
          >
            {isBeaten && <Star />}
          </PictureRadio>
        );
      })}
    </fieldset>
  );
}
