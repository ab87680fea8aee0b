import { parsePosition, startingPosition } from 'adoube/rules';
import { useCallback } from 'react';
import { useSearchParams } from 'wouter';
import { treeFrom } from '../../../study/edit.ts';
import { useSignal } from '../../host/signal.ts';
import { CannotOpen } from '../../kit/CannotOpen.tsx';
import { useFound } from '../../kit/use-stored.ts';
import { fenIn } from '../../routes.ts';
import { loadTree } from '../../storage/trees.ts';
import { AnalysisScreen } from './AnalysisScreen.tsx';
import { EditorScreen } from './EditorScreen.tsx';
import { overtaken } from './use-keeping.ts';

function SavedGame({ id }: { id: string }) {
  const opened = useFound(useCallback(() => loadTree(id), [id]));
  if (typeof opened === 'string') return <CannotOpen cause={opened} />;
  if (!opened) return null;
  // A draft on a game in play holds only until that game moves on.
  const name = opened.saved ? id : `${id} ${opened.tree.moves.length}`;
  return <AnalysisScreen name={name} opened={opened} />;
}

export default function AnalysisPage() {
  const [query] = useSearchParams();
  const [id, overtakings] = [query.get('game'), useSignal(overtaken)];
  if (id) return <SavedGame key={`${id} ${overtakings}`} id={id} />;
  const fen = fenIn(query);
  const reading = fen === undefined ? undefined : parsePosition(fen);
  // A position that cannot be played opens where it can be mended.
  if (query.has('edit') || reading?.ok === false) return <EditorScreen />;
  const start = reading?.value ?? startingPosition();
  const opened = {
    tree: treeFrom(start),
    isBlackBelow: start.turn === 'black',
    repairs: reading?.repairs,
  };
  return (
    <AnalysisScreen
      key={fen}
      name={fen?.replaceAll('_', ' ') ?? ''}
      opened={opened}
    />
  );
}
