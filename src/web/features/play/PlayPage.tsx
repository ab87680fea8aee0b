import { lazy } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/new-game';
import { fenIn } from '../../routes.ts';
import { NewGameForm } from './NewGameForm.tsx';

const GameFrom = lazy(() => import('./GameFrom.tsx'));
const SavedGame = lazy(() => import('./SavedGame.tsx'));

export default function PlayPage() {
  const [query] = useSearchParams();
  const id = query.get('game');
  if (id) return <SavedGame key={id} id={id} />;
  const fen = fenIn(query);
  if (fen) return <GameFrom fen={fen} />;
  if (!query.has('tournament'))
    return <NewGameForm opponent={query.get('against')} />;
  return (
    <NewGameForm key="practice" isPractice>
      <p>{say('practice-note')}</p>
    </NewGameForm>
  );
}
