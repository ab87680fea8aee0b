import { makeFen, startingPosition } from 'adoube/rules';
import { useEffect, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import say from '#words/editor';
import { type Arrangement, fenOf } from '../../../study/arrangement.ts';
import { PositionEditor } from '../../game/editor/PositionEditor.tsx';
import { useEditor } from '../../game/editor/use-editor.ts';
import { Title } from '../../kit/Title.tsx';
import { editorPath, fenIn } from '../../routes.ts';
import { DiagramButton } from './DiagramButton.tsx';
import { EditorCard } from './EditorCard.tsx';

/** Safari allows only so many changes of address in a minute. */
const ADDRESS_MS = 400;

function useAddress(arrangement: Arrangement): void {
  const [, navigate] = useLocation();
  const [first] = useState(arrangement);
  const isChanged = arrangement !== first;
  const fen = fenOf(arrangement);
  useEffect(() => {
    const { href } = location;
    // The next page may be loading by then, with this one still in place.
    const note = () =>
      location.href === href && navigate(editorPath(fen), { replace: true });
    const timer = isChanged ? setTimeout(note, ADDRESS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [fen, isChanged, navigate]);
}

export function EditorScreen() {
  const [query] = useSearchParams();
  const editor = useEditor(
    fenIn(query)?.replaceAll('_', ' ') ?? makeFen(startingPosition()),
  );
  const { arrangement, reading } = editor;
  useAddress(arrangement);
  return (
    <>
      <Title hidden>{say('title')}</Title>
      <PositionEditor
        editor={editor}
        faults={reading.ok ? [] : reading.error}
        card={<EditorCard reading={reading} />}
        more={(orientation) => (
          <DiagramButton board={arrangement.board} orientation={orientation} />
        )}
      />
    </>
  );
}
