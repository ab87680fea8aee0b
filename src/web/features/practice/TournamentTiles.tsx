import { NotebookPen, Scale, Timer, Trophy, Users } from 'lucide-react';
import say from '#words/practice';
import { Tile } from '../../kit/Tiles.tsx';
import {
  CLOCK_PATH,
  lessonPath,
  SCORESHEET_PATH,
  TOURNAMENT_GAME_PATH,
  TOURNAMENTS_PATH,
} from '../../routes.ts';

export function TournamentTiles() {
  return (
    <>
      <Tile
        href={lessonPath('automatic-draws')}
        picture={<Scale />}
        {...say('learn-rules')}
      />
      <Tile
        href={TOURNAMENT_GAME_PATH}
        picture={<Trophy />}
        {...say('practice-game')}
      />
      <Tile
        href={SCORESHEET_PATH}
        picture={<NotebookPen />}
        {...say('scoresheet')}
      />
      <Tile href={CLOCK_PATH} picture={<Timer />} {...say('clock')} />
      <Tile
        href={TOURNAMENTS_PATH}
        picture={<Users />}
        {...say('run-tournament')}
      />
    </>
  );
}
