import say from '#words/small-game-page';
import { STAGES, stageWords } from '../../../../course/outline.ts';
import { gameAfter } from '../../../../course/small-games.ts';
import { SmallGameTile } from '../../../board/SmallGameTile.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { TileGroup } from '../../../kit/Tiles.tsx';

export default function SmallGamesPage() {
  return (
    <Sheet title={say('title')} isWide>
      {STAGES.map((stage) => {
        const games = stage.lessons.flatMap((it) => gameAfter(it) ?? []);
        return (
          games.length > 0 && (
            <TileGroup key={stage.id} title={stageWords(stage).title}>
              {games.map((game) => (
                <SmallGameTile key={game.id} game={game} />
              ))}
            </TileGroup>
          )
        );
      })}
    </Sheet>
  );
}
