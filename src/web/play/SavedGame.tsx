import { useCallback, useMemo } from 'react';
import { Table } from '../../play/table.ts';
import { browserHost } from '../host/browser-host.ts';
import { CannotOpen } from '../storage/CannotOpen.tsx';
import { loadGame } from '../storage/games.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { GameScreen } from './GameScreen.tsx';

export default function SavedGame({ id }: { id: string }) {
  const reading = useLoaded(useCallback(() => loadGame(id), [id]));
  const table = useMemo(
    () => typeof reading === 'object' && new Table(reading.record, browserHost),
    [reading],
  );
  if (typeof reading === 'string') return <CannotOpen cause={reading} />;
  return table && <GameScreen table={table} />;
}
