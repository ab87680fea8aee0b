import { type SmallGame, smallGameWords } from '../../course/small-games.ts';
import { gameStars } from '../../learner/small-games.ts';
import { Stars } from '../kit/art/Stars.tsx';
import { Tile } from '../kit/Tiles.tsx';
import { smallGamePath } from '../routes.ts';
import { useProgress } from '../storage/progress.ts';
import { GamePicture } from './GamePicture.tsx';

export function SmallGameTile({ game }: { game: SmallGame }) {
  const count = gameStars(useProgress(), game);
  const { title, rules } = smallGameWords(game);
  return (
    <Tile
      href={smallGamePath(game.id)}
      picture={<GamePicture game={game} />}
      title={title}
      note={rules}
    >
      {count > 0 && <Stars count={count} />}
    </Tile>
  );
}
