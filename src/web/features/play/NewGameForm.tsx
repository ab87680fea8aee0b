import { Microscope, Play, Timer } from 'lucide-react';
import { type FormEvent, type ReactNode, useCallback, useState } from 'react';
import say from '#words/new-game';
import { useNewGame } from '../../game/new-game.ts';
import { OpenGameTile } from '../../game/OpenGameTile.tsx';
import { Button } from '../../kit/Button.tsx';
import { Tile, Tiles } from '../../kit/Tiles.tsx';
import { Title } from '../../kit/Title.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { ANALYSIS_PATH, CLOCK_PATH } from '../../routes.ts';
import type { Choices } from './choices.ts';
import { loadChoices, type Wish } from './load-choices.ts';
import styles from './NewGame.module.css';
import { OpponentChoice } from './OpponentChoice.tsx';
import { OptionsFold } from './OptionsFold.tsx';

interface Props extends Wish {
  /** What is special about this game. */
  children?: ReactNode;
}

export function NewGameForm({ children, ...wish }: Props) {
  const { position, opponent, isPractice } = wish;
  const start = useNewGame();
  const loaded = useLoaded(
    useCallback(
      () => loadChoices({ position, opponent, isPractice }),
      [position, opponent, isPractice],
    ),
  );
  const [changes, setChanges] = useState<Partial<Choices>>();
  if (!loaded) return null;

  const { standing, suggested } = loaded;
  const choices = { ...loaded.choices, ...changes };
  const onChange = (more: Partial<Choices>) =>
    setChanges({ ...changes, ...more });
  const open = !children && loaded.open;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { setupOf, remember } = await import('./setup.ts');
    if (!position) remember(choices);
    await start(setupOf(choices, standing, position));
  }

  return (
    <div className={styles.page} data-crowded={!!(open || children)}>
      <Title>{isPractice ? say('practice-title') : say('title')}</Title>
      {children}
      {open && (
        <Tiles isSlim fillsRow>
          <OpenGameTile game={open} />
        </Tiles>
      )}
      <form className={styles.form} onSubmit={submit}>
        <OpponentChoice
          seat={choices.against}
          suggested={suggested}
          onChange={(against) => onChange({ against })}
        />
        <OptionsFold {...{ choices, standing, position, onChange }} />
        <div className={styles.start}>
          <Button type="submit" look="primary" icon={Play}>
            {say('start')}
          </Button>
        </div>
      </form>
      <Tiles isSlim fillsRow>
        <Tile
          href={ANALYSIS_PATH}
          picture={<Microscope />}
          {...say('analysis')}
        />
        <Tile href={CLOCK_PATH} picture={<Timer />} {...say('chess-clock')} />
      </Tiles>
    </div>
  );
}
