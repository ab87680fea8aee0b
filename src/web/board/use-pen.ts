// Drawing on the board: by two presses or a drag with a pen in hand, and at
// any time by a drag with the right button, as on Lichess.
import type { Shape, ShapeColor, Square } from 'adoube/rules';
import { type MouseEvent, useRef, useState } from 'react';
import { squareOf } from './use-presses.ts';

/** What a drag with the right button draws in. */
export function colorOf({ shiftKey, ctrlKey, altKey }: MouseEvent): ShapeColor {
  if (shiftKey || ctrlKey) return altKey ? 'yellow' : 'red';
  return altKey ? 'blue' : 'green';
}

const squareUnder = ({ clientX, clientY }: MouseEvent) =>
  squareOf(document.elementFromPoint(clientX, clientY));

export function usePen(
  pen: ShapeColor | undefined,
  onDraw: (shape: Shape) => void,
) {
  const [anchor, setAnchor] = useState<Square>();
  const downOn = useRef<Square>(undefined);
  if (anchor && !pen) setAnchor(undefined);

  function press(square: Square): boolean {
    if (pen && anchor) onDraw({ color: pen, from: anchor, to: square });
    setAnchor(anchor ? undefined : square);
    return false;
  }

  function onPointerUp(event: MouseEvent): void {
    const [from, to] = [downOn.current, squareUnder(event)];
    downOn.current = undefined;
    if (!from || !to) return;
    if (event.button === 2) onDraw({ color: pen ?? colorOf(event), from, to });
    else if (from === anchor && to !== from) press(to);
  }

  const gestures = {
    onPointerDown(event: MouseEvent): void {
      downOn.current = squareUnder(event);
    },
    onPointerUp,
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
  return { anchor, press, gestures };
}
