// A finger, a pen or a mouse, from where it lands on the board to where it lifts.
import type { Color, Shape, ShapeColor, Square } from 'adoube/rules';
import { type PointerEvent, useEffect, useEffectEvent, useState } from 'react';
import { squareAt } from '../../board/geometry.ts';
import { colorOf } from '../../board/use-pen.ts';

interface Stroke {
  readonly pointerId: number;
  readonly box: DOMRect;
  /** Left out, it moves a piece. */
  readonly color: ShapeColor | undefined;
  readonly from: Square;
  /** Left out, it is off the board. */
  readonly to: Square | undefined;
}

interface Hands {
  readonly orientation: Color;
  readonly pen: ShapeColor | undefined;
  onDraw(shape: Shape): void;
  onDragOff(square: Square): void;
}

type Spot = Pick<MouseEvent, 'clientX' | 'clientY'>;

export function useStrokes({ orientation, pen, onDraw, onDragOff }: Hands) {
  const [stroke, setStroke] = useState<Stroke>();

  const squareIn = (box: DOMRect, { clientX, clientY }: Spot) =>
    squareAt(
      Math.floor(((clientX - box.x) * 8) / box.width),
      Math.floor(((clientY - box.y) * 8) / box.height),
      orientation,
    );

  function onPointerDown(event: PointerEvent): void {
    const { pointerId, button, isPrimary, currentTarget, target } = event;
    const box = currentTarget.getBoundingClientRect();
    const from = squareIn(box, event);
    if (!from || !isPrimary || (target as Element).closest('dialog')) return;
    const color = pen ?? (button === 2 ? colorOf(event) : undefined);
    setStroke({ pointerId, box, color, from, to: from });
  }

  const follow = useEffectEvent((event: globalThis.PointerEvent) => {
    if (event.pointerId !== stroke?.pointerId) return;
    const { color, from, box } = stroke;
    const to = squareIn(box, event);
    if (event.type === 'pointermove') {
      if (color && to !== stroke.to) setStroke({ ...stroke, to });
      return;
    }
    setStroke(undefined);
    if (event.type === 'pointercancel') return;
    if (color && to) onDraw({ color, from, to });
    else if (!color && !to) onDragOff(from);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => follow(event), options);
    return () => listening.abort();
  }, []);

  const { color, from, to } = stroke ?? {};
  return {
    /** What is being drawn. */
    draft: color && from && to ? { color, from, to } : undefined,
    gestures: {
      onPointerDown,
      onContextMenu: (event: { preventDefault(): void }) =>
        event.preventDefault(),
    },
  };
}
