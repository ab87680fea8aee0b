import { BEGINNER_SETUP, NEW_GAME_PATH, useNewGame } from '../play/new-game.ts';
import { suggestedSetup } from '../play/suggested-setup.ts';
import { unfinishedGames } from '../storage/games.ts';
import { useProgress } from '../storage/progress.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { useSettings } from '../storage/use-settings.ts';
import { Button, ButtonRow, LinkButton } from '../ui/Button.tsx';
import { Title } from '../ui/Title.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { Example } from './Example.tsx';
import styles from './HomePage.module.css';
import { Suggestion } from './Suggestion.tsx';
import { Unfinished } from './Unfinished.tsx';

function PlayButtons() {
  const start = useNewGame();
  const withFriend = {
    ...BEGINNER_SETUP,
    against: { kind: 'friend' },
  } as const;
  return (
    <ButtonRow>
      <Button onClick={() => suggestedSetup().then(start)}>Play a game</Button>
      <Button onClick={() => start(withFriend)}>Play a friend</Button>
      <LinkButton href={NEW_GAME_PATH}>More options</LinkButton>
    </ButtonRow>
  );
}

export default function HomePage() {
  const progress = useProgress();
  const { knowsMoves } = useSettings();
  const games = useLoaded(unfinishedGames)?.filter(
    ({ game }) => game.plies.length > 0,
  );
  return (
    <div className={styles.home}>
      <div className={styles.welcome}>
        <Title>Learn chess by playing it</Title>
        <p className={styles.lead}>
          Try any move you like. If it isn’t allowed, the board shows you why.
        </p>
        <div className={styles.suggestion}>
          {games && (
            <Suggestion {...{ progress, knowsMoves }} stored={games[0]} />
          )}
        </div>
        <PlayButtons />
        <StorageWarning />
        <Unfinished games={games ?? []} />
      </div>
      <Example />
    </div>
  );
}
