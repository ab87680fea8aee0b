// Chessground draws, slides and drags the pieces. It knows no rules, and is
// never asked what is selected.
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import { start as startDrag } from '@lichess-org/chessground/drag';
import type { MouchEvent } from '@lichess-org/chessground/types';
import {
  type Board,
  type Color,
  isSquare,
  makeBoard,
  type Square,
} from 'adoube/rules';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useReducer,
  useRef,
} from 'react';

export function useChessground(
  board: Board,
  orientation: Color,
  onDrop: ((from: Square, to: Square) => void) | undefined,
) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(undefined);
  const [drops, countDrop] = useReducer((count: number) => count + 1, 0);
  const fen = makeBoard(board);

  const dropped = useEffectEvent((from: string, to: string) => {
    if (isSquare(from) && isSquare(to)) onDrop?.(from, to);
    countDrop();
  });

  const create = useEffectEvent((host: HTMLElement) =>
    Chessground(host, {
      fen,
      orientation,
      coordinates: false,
      autoCastle: false,
      highlight: { lastMove: false, check: false },
      animation: {
        enabled: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      },
      movable: { free: true, color: 'both', events: { after: dropped } },
      draggable: { autoDistance: false },
      selectable: { enabled: false },
      premovable: { enabled: false },
      drawable: { enabled: false, visible: false },
    }),
  );

  useLayoutEffect(() => {
    ground.current = element.current ? create(element.current) : undefined;
    return () => ground.current?.destroy();
  }, []);

  // After a drop the position is set again, so a refused piece slides back.
  useEffect(() => {
    ground.current?.set({ fen, orientation });
  }, [fen, orientation, drops]);

  function drag(event: MouseEvent | TouchEvent): void {
    const state = ground.current?.state;
    if (!state) return;
    state.dom.bounds.clear();
    startDrag(state, event as MouchEvent);
  }

  return { element, drag };
}
