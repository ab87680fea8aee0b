import { ListChecks } from 'lucide-react';
import say from '#words/homework';
import { shelved } from '../../club/homework/own-homework.ts';
import { Tile, TileGroup } from '../kit/Tiles.tsx';
import { HOMEWORK_PATH } from '../routes.ts';
import { HomeworkTile } from './HomeworkTiles.tsx';
import { useWorked } from './use-worked.ts';

const MOST_TILES = 3;

/** Only what is still to be done. */
export default function FromTeacher() {
  const { all, today } = useWorked();
  const { toDo } = shelved(all, today);
  if (toDo.length === 0) return null;
  const shown = toDo.length > MOST_TILES ? toDo.slice(0, MOST_TILES - 1) : toDo;
  const count = toDo.length - shown.length;
  return (
    <TileGroup title={say('from-teacher')} isSlim>
      {shown.map((work, i) => (
        <HomeworkTile key={work.id} {...{ work, today }} isNext={i === 0} />
      ))}
      {count > 0 && (
        <Tile
          href={HOMEWORK_PATH}
          title={say('more', { count })}
          picture={<ListChecks />}
        />
      )}
    </TileGroup>
  );
}
