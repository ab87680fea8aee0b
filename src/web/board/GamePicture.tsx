import type { SmallGame } from '../../course/small-games.ts';
import { GAME_PICTURES } from './game-pictures.ts';
import { MiniBoard } from './MiniBoard.tsx';

export function GamePicture({ game }: { game: SmallGame }) {
  return <MiniBoard {...GAME_PICTURES[game.id]} />;
}
