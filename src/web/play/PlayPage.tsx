import { useCallback, useMemo } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { Table } from '../../play/table.ts';
import { browserHost } from '../host/browser-host.ts';
import { loadGame, unfinishedGames } from '../storage/games.ts';
import type { Unreadable } from '../storage/read-record.ts';
import { Message } from '../ui/Message.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { GameScreen } from './GameScreen.tsx';
import { NewGameForm } from './NewGameForm.tsx';
import { pathOf } from './new-game.ts';

const WHY_NOT: Record<Unreadable, string> = {
  missing:
    'This browser has no such game. A game stays in the browser where it was played.',
  newer:
    'It was saved by a newer version of Adoube. It has been left as it is: update Adoube to open it.',
  damaged:
    'What was saved of it is damaged. It has been left as it is, and your other games are fine.',
};

function SavedGame({ id }: { id: string }) {
  const reading = useLoaded(useCallback(() => loadGame(id), [id]));
  const table = useMemo(
    () => typeof reading === 'object' && new Table(reading.record, browserHost),
    [reading],
  );
  if (typeof reading === 'string') {
    return (
      <Message title="This game cannot be opened">{WHY_NOT[reading]}</Message>
    );
  }
  return table && <GameScreen table={table} />;
}

function LatestGame() {
  const games = useLoaded(unfinishedGames);
  if (!games) return null;
  const latest = games.find(({ game }) => game.plies.length > 0) ?? games[0];
  if (!latest) return <NewGameForm />;
  return <Redirect to={pathOf(latest.record.id)} replace />;
}

export default function PlayPage() {
  const [query] = useSearchParams();
  const id = query.get('game');
  if (id) return <SavedGame key={id} id={id} />;
  return query.has('new') ? <NewGameForm /> : <LatestGame />;
}
