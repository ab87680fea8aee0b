import { BEGINNER_SETUP, NEW_GAME_PATH, useNewGame } from '../play/new-game.ts';
import { unfinishedGames } from '../storage/games.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { Button, ButtonRow, LinkButton } from '../ui/Button.tsx';
import { Title } from '../ui/Title.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { Example } from './Example.tsx';
import styles from './HomePage.module.css';
import { Unfinished } from './Unfinished.tsx';

export function HomePage() {
  const start = useNewGame();
  const games = useLoaded(unfinishedGames) ?? [];
  return (
    <div className={styles.home}>
      <div className={styles.welcome}>
        <Title>Learn chess by playing it</Title>
        <p className={styles.lead}>
          You don’t need to know the rules. Try any move you like. If it isn’t
          allowed, the board shows you why.
        </p>
        <div className={styles.actions}>
          <Button look="primary" onClick={() => start(BEGINNER_SETUP)}>
            Play a game
          </Button>
          <ButtonRow>
            <Button
              onClick={() =>
                start({ ...BEGINNER_SETUP, against: { kind: 'friend' } })
              }
            >
              Play a friend
            </Button>
            <LinkButton href={NEW_GAME_PATH}>More options</LinkButton>
          </ButtonRow>
        </div>
        <StorageWarning />
        <Unfinished games={games.filter(({ game }) => game.plies.length > 0)} />
      </div>
      <Example />
    </div>
  );
}
