import { explain, parseFen, startGame } from 'adoube/rules';
import { useCallback, useMemo } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { Table } from '../../play/table.ts';
import { fenIn } from '../analysis/paths.ts';
import { browserHost } from '../host/browser-host.ts';
import { CannotOpen } from '../storage/CannotOpen.tsx';
import { loadGame, unfinishedGames } from '../storage/games.ts';
import { Message } from '../ui/Message.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { GameScreen } from './GameScreen.tsx';
import { NewGameForm } from './NewGameForm.tsx';
import { pathOf } from './new-game.ts';

function SavedGame({ id }: { id: string }) {
  const reading = useLoaded(useCallback(() => loadGame(id), [id]));
  const table = useMemo(
    () => typeof reading === 'object' && new Table(reading.record, browserHost),
    [reading],
  );
  if (typeof reading === 'string') return <CannotOpen cause={reading} />;
  return table && <GameScreen table={table} />;
}

function LatestGame() {
  const games = useLoaded(unfinishedGames);
  if (!games) return null;
  const latest = games.find(({ game }) => game.plies.length > 0) ?? games[0];
  if (!latest) return <NewGameForm />;
  return <Redirect to={pathOf(latest.record.id)} replace />;
}

function GameFrom({ fen }: { fen: string }) {
  const reading = parseFen(fen);
  const ending = reading.ok && startGame({ position: reading.value }).ending;
  if (reading.ok && !ending) return <NewGameForm position={reading.value} />;
  const causes = reading.ok ? [ending || []].flat() : reading.error;
  return (
    <Message title="No game can start here">
      {causes.map((cause) => explain(cause).message).join(' ')}
    </Message>
  );
}

export default function PlayPage() {
  const [query] = useSearchParams();
  const id = query.get('game');
  if (id) return <SavedGame key={id} id={id} />;
  const fen = fenIn(query);
  if (fen) return <GameFrom fen={fen} />;
  return query.has('new') ? <NewGameForm /> : <LatestGame />;
}
