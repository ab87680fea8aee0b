import { parsePosition, startingPosition } from 'adoube/rules';
import { useState } from 'react';
import {
  type Arrangement,
  arrangementOf,
  fenOf,
  judge,
  readArrangement,
} from '../../../study/arrangement.ts';

export type Editor = ReturnType<typeof useEditor>;

/** The board and the FEN field, each following the other. */
export function useEditor(first: string) {
  const [typed, setTyped] = useState<string | undefined>(first);
  const [arrangement, setArrangement] = useState(
    () => readArrangement(first) ?? arrangementOf(startingPosition()),
  );

  function type(text: string): void {
    setTyped(text);
    setArrangement(readArrangement(text) ?? arrangement);
  }

  function change(changes: Partial<Arrangement>): void {
    // A new position has no last move.
    const isNew = changes.board || changes.turn;
    const past = isNew && { enPassant: undefined, halfmoves: 0 };
    setTyped(undefined);
    setArrangement({ ...arrangement, ...past, ...changes });
  }

  const reading =
    typed === undefined ? judge(arrangement) : parsePosition(typed);
  return {
    arrangement,
    text: typed ?? fenOf(arrangement),
    reading,
    type,
    change,
  };
}
