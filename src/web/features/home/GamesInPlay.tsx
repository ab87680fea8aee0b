import say from '#words/games-in-play';
import { call } from '../../host/club.ts';
import { Initial } from '../../kit/Initial.tsx';
import { Tile, Tiles } from '../../kit/Tiles.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { gamePath } from '../../routes.ts';

const loadLobby = () => call('lobby', {}).catch(() => undefined);

/** For the home page, which says nothing of a club that is out of reach. */
export default function GamesInPlay() {
  const lobby = useLoaded(loadLobby);
  if (!lobby?.playing.length) return null;
  return (
    <Tiles isSlim fillsRow>
      {lobby.playing.map(({ id, players: { white, black } }) => {
        const other = white.id === lobby.me.id ? black : white;
        return (
          <Tile
            key={id}
            href={gamePath(id)}
            title={say('go-to-game', other)}
            picture={<Initial name={other.name} />}
            isNext
          />
        );
      })}
    </Tiles>
  );
}
