import { lazy, Suspense, useCallback, useMemo } from 'react';
import { Link } from 'wouter';
import say from '#words/coach-game';
import common from '#words/common';
import { Table } from '../../../play/table.ts';
import { GameScreen } from '../../game/GameScreen.tsx';
import { browserHost } from '../../host/browser-host.ts';
import { CannotOpen } from '../../kit/CannotOpen.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { useFound } from '../../kit/use-stored.ts';
import { NEW_GAME_PATH } from '../../routes.ts';
import { isUnsaved, loadGame } from '../../storage/games.ts';
import { useTable } from './use-table.ts';

const RatingNews = lazy(() => import('../../game/RatingNews.tsx'));

function OnThisDevice({ table }: { table: Table }) {
  const state = useTable(table);
  const { game, record } = state;
  const news = (
    <>
      <Suspense>{game.ending && <RatingNews state={state} />}</Suspense>
      {state.isEngineDown && !game.ending && (
        <p role="alert">{say('engine-down')}</p>
      )}
      <StorageWarning hasFailed={state.unsaved || isUnsaved(record.id)} />
    </>
  );
  const link = !game.ending && (
    <Link href={NEW_GAME_PATH}>{common('new-game')}</Link>
  );
  return <GameScreen {...{ table, state, news, link }} />;
}

export default function SavedGame({ id }: { id: string }) {
  const reading = useFound(useCallback(() => loadGame(id), [id]));
  const table = useMemo(
    () => typeof reading === 'object' && new Table(reading.record, browserHost),
    [reading],
  );
  if (typeof reading === 'string') return <CannotOpen cause={reading} />;
  return table && <OnThisDevice table={table} />;
}
