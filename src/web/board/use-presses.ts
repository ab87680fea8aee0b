// Mouse, finger, key and screen reader all come down to pressing a square.
import { isSquare, type Square } from 'adoube/rules';
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';

interface Handlers {
  readonly selected: Square | undefined;
  hasPiece(square: Square): boolean;
  /** Returns whether the piece there was picked up, and may be dragged. */
  onPress(square: Square): boolean;
  onDrag(event: MouseEvent | TouchEvent): void;
}

export function squareOf(target: EventTarget | null): Square | undefined {
  const cell = target instanceof Element && target.closest('[data-square]');
  const name = cell ? cell.getAttribute('data-square') : null;
  return name && isSquare(name) ? name : undefined;
}

export function usePresses(
  grid: RefObject<HTMLElement | null>,
  { selected, hasPiece, onPress, onDrag }: Handlers,
): void {
  /** The selected piece, pressed again: a drag, or else putting it down. */
  const held = useRef<Square>(undefined);
  /** The square last pressed by a mouse, whose click is then no news. */
  const clicked = useRef<Square>(undefined);

  const down = useEffectEvent((event: MouseEvent | TouchEvent) => {
    const square = squareOf(event.target);
    if (!square) return;
    if (event instanceof MouseEvent) {
      if (event.button !== 0) return;
      clicked.current = square;
    } else {
      // On an empty square a finger may scroll; a tap comes back as a mouse.
      if (!hasPiece(square) || event.touches.length > 1) return;
    }
    // Keeps a finger from scrolling, and a mouse from taking the focus.
    event.preventDefault();
    held.current = square === selected ? square : undefined;
    if (held.current || onPress(square)) onDrag(event);
  });

  const up = useEffectEvent(({ clientX, clientY }: PointerEvent) => {
    if (!held.current) return;
    const square = squareOf(document.elementFromPoint(clientX, clientY));
    if (square === held.current) onPress(square);
    held.current = undefined;
  });

  // A screen reader may send a click with no press before it.
  const click = useEffectEvent(({ target }: MouseEvent) => {
    const square = squareOf(target);
    if (square && square !== clicked.current) onPress(square);
    clicked.current = undefined;
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    grid.current?.addEventListener('mousedown', down, options);
    grid.current?.addEventListener('touchstart', down, options);
    grid.current?.addEventListener('click', click, options);
    document.addEventListener('pointerup', up, options);
    return () => listening.abort();
  }, [grid]);
}
