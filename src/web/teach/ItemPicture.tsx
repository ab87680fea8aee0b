import { makeBoard } from 'adoube/rules';
import { useCallback, useMemo } from 'react';
import { type Scene, sceneOf } from '../../exercise/task.ts';
import {
  type BorrowedItem,
  type Item,
  isOwn,
  type OwnItem,
} from '../../teach/set.ts';
import { askedAt } from '../../teach/start.ts';
import { MiniBoard } from '../board/MiniBoard.tsx';
import { useLoaded } from '../kit/use-loaded.ts';

function Picture({ scene }: { scene: Scene | undefined }) {
  if (!scene) return <MiniBoard fen="" />;
  const { board, orientation, stars } = scene;
  return <MiniBoard fen={makeBoard(board)} {...{ orientation, stars }} />;
}

function Own({ fen, played }: OwnItem) {
  const start = useMemo(() => askedAt({ fen, played }), [fen, played]);
  return <Picture scene={start && sceneOf(start)} />;
}

function Borrowed({ name }: BorrowedItem) {
  const load = useCallback(
    () =>
      import('./borrowed-scene.ts')
        .then((it) => it.sceneOfBorrowed({ id: '', name }))
        .catch(() => undefined),
    [name],
  );
  return <Picture scene={useLoaded(load)} />;
}

/** Its board as a pupil first sees it, one em square. `titleOfItem` names it. */
export function ItemPicture({ item }: { item: Item }) {
  return isOwn(item) ? <Own {...item} /> : <Borrowed {...item} />;
}
