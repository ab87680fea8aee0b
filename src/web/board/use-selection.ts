import type { Board, Move, PlacedPiece, Square } from 'adoube/rules';
import { useState } from 'react';

interface Rules {
  readonly board: Board;
  /** Whether a press on this piece, with `held` in hand, is a move at it. */
  isTarget(held: PlacedPiece, piece: PlacedPiece): boolean;
  onSelect(piece: PlacedPiece): void;
  onMove(move: Move): void;
}

/** Picking a piece up and putting it down, however the squares are pressed. */
export function useSelection({ board, isTarget, onSelect, onMove }: Rules) {
  const [picked, setPicked] = useState<PlacedPiece>();
  // The piece may have been taken while it was in hand.
  const there = picked && board.pieceAt(picked.square);
  const held = there?.color === picked?.color ? there : undefined;

  function drop(from: Square, to: Square): void {
    setPicked(undefined);
    onMove({ from, to });
  }

  function press(square: Square): boolean {
    const piece = board.pieceAt(square);
    if (held?.square === square) setPicked(undefined);
    else if (held && (!piece || isTarget(held, piece)))
      drop(held.square, square);
    else if (piece) {
      setPicked(piece);
      onSelect(piece);
      return true;
    }
    return false;
  }

  return { held, press, drop, clear: () => setPicked(undefined) };
}
