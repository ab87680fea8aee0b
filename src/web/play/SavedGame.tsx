import { lazy, Suspense, useCallback, useMemo } from 'react';
import { Link } from 'wouter';
import { Table } from '../../play/table.ts';
import { browserHost } from '../host/browser-host.ts';
import { CannotOpen } from '../storage/CannotOpen.tsx';
import { isUnsaved, loadGame } from '../storage/games.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { GameScreen } from './GameScreen.tsx';
import { NEW_GAME_PATH } from './new-game.ts';
import { useTable } from './use-table.ts';

const RatingNews = lazy(() => import('./RatingNews.tsx'));

function OnThisDevice({ table }: { table: Table }) {
  const state = useTable(table);
  const { game, record } = state;
  const news = (
    <>
      <Suspense>{game.ending && <RatingNews state={state} />}</Suspense>
      <StorageWarning hasFailed={state.unsaved || isUnsaved(record.id)} />
    </>
  );
  const link = !game.ending && <Link href={NEW_GAME_PATH}>New game</Link>;
  return <GameScreen {...{ table, state, news, link }} />;
}

export default function SavedGame({ id }: { id: string }) {
  const reading = useLoaded(useCallback(() => loadGame(id), [id]));
  const table = useMemo(
    () => typeof reading === 'object' && new Table(reading.record, browserHost),
    [reading],
  );
  if (typeof reading === 'string') return <CannotOpen cause={reading} />;
  return table && <OnThisDevice table={table} />;
}
