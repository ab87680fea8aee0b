import { type SmallGame, smallGameWords } from '../../course/small-games.ts';
import { gameStars } from '../../learner/small-games.ts';
import { Stars } from '../kit/art/Stars.tsx';
import { Tile } from '../kit/Tiles.tsx';
import { smallGamePath } from '../routes.ts';
import { useProgress } from '../storage/progress.ts';
import { GAME_PICTURES } from './game-pictures.ts';
import { MiniBoard } from './MiniBoard.tsx';

export function SmallGameTile({ game }: { game: SmallGame }) {
  const count = gameStars(useProgress(), game);
  const { title, rules } = smallGameWords(game);
  return (
    <Tile
      href={smallGamePath(game.id)}
      picture={<MiniBoard {...GAME_PICTURES[game.id]} />}
      title={title}
      note={rules}
    >
      {count > 0 && <Stars count={count} />}
    </Tile>
  );
}
