import { ArrowLeft } from 'lucide-react';
import { useCallback, useState } from 'react';
import say from '#words/set-sources';
import { Trouble } from '../../../club/Request.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Menu } from '../../../kit/Menu.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { useLoaded } from '../../../kit/use-loaded.ts';
import type { StoredSet } from '../../../storage/sets.ts';
import { AddingSheet } from './AddingSheet.tsx';
import {
  gamesAmong,
  OwnGames,
  PupilChoice,
  PupilGames,
  SetGames,
} from './GameLists.tsx';
import { GameWalk } from './GameWalk.tsx';
import { openOwn, openPupils, openShown } from './open-game.ts';
import styles from './Sources.module.css';
import { usePlace } from './use-place.ts';

const [DEVICE, SET] = ['device', 'set'];

function Games({ set }: { set: StoredSet }) {
  const { pupil, go, ...place } = usePlace();
  const { answer, error } = useAnswer('lobby', {});
  const games = gamesAmong(set.items);
  const options = [
    ...(games.length > 0 ? [[SET, say('this-set')] as const] : []),
    ...(answer?.teaching ?? []).map(({ id, name }) => [id, name] as const),
    [DEVICE, say('this-device')] as const,
  ];
  const [from = DEVICE] =
    options.find(([id]) => id === place.from) ?? options[0] ?? [];
  const isClass = from !== DEVICE && from !== SET;
  return (
    <AddingSheet title={say('games-title')} set={set}>
      <Trouble>{error?.message}</Trouble>
      {options.length > 1 && (
        <div className={styles.menus}>
          <Menu
            label={say('whose-games')}
            options={options}
            value={from}
            onChange={(from) => go({ from })}
          />
          {isClass && <PupilChoice classId={from} />}
        </div>
      )}
      {from === SET && <SetGames games={games} />}
      {from === DEVICE && <OwnGames />}
      {isClass && pupil && <PupilGames pupilId={pupil} />}
    </AddingSheet>
  );
}

function Game({ set, id }: { set: StoredSet; id: string }) {
  const { pupil, pathTo } = usePlace();
  // As it was on opening: the set changes with each position that is added.
  const [shown] = useState(() =>
    gamesAmong(set.items).find((it) => it.id === id),
  );
  const load = useCallback(async () => {
    try {
      const game = shown
        ? openShown(shown)
        : await (pupil ? openPupils(pupil, id) : openOwn(id));
      return game?.steps.length ? game : say('game-gone');
    } catch (error) {
      return (error as Error).message;
    }
  }, [shown, pupil, id]);
  const game = useLoaded(load);
  const back = (
    <LinkButton href={pathTo({ game: '' })} icon={ArrowLeft}>
      {say('other-games')}
    </LinkButton>
  );
  if (typeof game === 'object') return <GameWalk {...{ set, game, back }} />;
  return (
    <Sheet title={say('walk-title')}>
      {game ? <Trouble>{game}</Trouble> : <p>{say('loading')}</p>}
      {back}
    </Sheet>
  );
}

export default function FromGamePage({ set }: { set: StoredSet }) {
  const { game } = usePlace();
  return game ? <Game key={game} set={set} id={game} /> : <Games set={set} />;
}
