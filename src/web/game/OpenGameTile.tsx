import say from '#words/open-game';
import { nameplateOf } from '../../play/seats.ts';
import { Tile } from '../kit/Tiles.tsx';
import { pathOf } from '../routes.ts';
import type { PlayedGame } from '../storage/listings.ts';
import { SeatPicture } from './SeatPicture.tsx';

export const tellOpenGame = ({ against, heading }: PlayedGame) =>
  say('open-game', {
    name: against.kind === 'friend' ? undefined : nameplateOf(against).name,
    moves: Math.ceil(heading.plies / 2),
  });

export function OpenGameTile({ game }: { game: PlayedGame }) {
  return (
    <Tile
      href={pathOf(game.id)}
      picture={<SeatPicture seat={game.against} />}
      {...tellOpenGame(game)}
    />
  );
}
