// Where the teacher is in a slide, and what they have moved and drawn there.
import type { Shape } from 'adoube/rules';
import { useEffect, useState } from 'react';
import { arrangementOf, readArrangement } from '../../../study/arrangement.ts';
import {
  type FreeBoard,
  fenOfFree,
  freeBoard,
} from '../../../study/free-board.ts';
import { toggled } from '../../../study/notes.ts';
import type { Picture } from '../../../teach/slides/pictures.ts';
import { type Place, START } from '../../../teach/slides/place.ts';
import { attempt } from '../../storage/attempt.ts';

/** With no `free`, the pieces stand as in the picture. */
export interface Scribble {
  readonly free?: FreeBoard | undefined;
  readonly shapes: readonly Shape[];
}

interface Desk {
  readonly slide: string;
  readonly place: Place;
  readonly isFlipped: boolean;
  /** One for each thing that can be undone. */
  readonly scribbles: readonly Scribble[];
}

const KEY = 'adoube-projector-1';

const CLEAN: Scribble = { shapes: [] };

export function freeBoardOf({ scene, position, turn }: Picture): FreeBoard {
  const { board, orientation, lastMove } = scene;
  const free = position
    ? arrangementOf(position)
    : freeBoard(board, turn ?? orientation);
  return { ...free, board, lastMove };
}

const fresh = (slide: string): Desk => ({
  slide,
  place: START,
  isFlipped: false,
  scribbles: [],
});

/** A reload keeps all but the answer, which is hidden again. */
function keep({ slide, place, isFlipped, scribbles }: Desk): void {
  const { free, shapes } = scribbles.at(-1) ?? CLEAN;
  const fen = free && fenOfFree(free);
  const kept = place.part === 'asked' && { index: place.index, fen, shapes };
  sessionStorage.setItem(KEY, JSON.stringify({ slide, isFlipped, ...kept }));
}

function restored(slide: string): Desk | undefined {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
  if (kept.slide !== slide) return undefined;
  const { isFlipped, index = 0, fen, shapes = [] } = kept;
  const free = fen && readArrangement(fen);
  const scribbles = free || shapes.length > 0 ? [{ free, shapes }] : [];
  return { slide, isFlipped, place: { part: 'asked', index }, scribbles };
}

export function useDesk(slide: string) {
  const [last, setDesk] = useState(
    () => attempt(() => restored(slide)) ?? fresh(slide),
  );
  const desk = last.slide === slide ? last : fresh(slide);
  if (desk !== last) setDesk(desk);
  useEffect(() => {
    attempt(() => keep(last));
    return () => attempt(() => sessionStorage.removeItem(KEY));
  }, [last]);

  const { place, isFlipped, scribbles } = desk;
  const change = (changes: Partial<Desk>) => setDesk({ ...desk, ...changes });
  const scribble = scribbles.at(-1) ?? CLEAN;
  const add = (it: Scribble) => change({ scribbles: [...scribbles, it] });

  /** Drawn again, a shape is rubbed out. */
  function draw(shape: Shape): void {
    add({ ...scribble, shapes: toggled(scribble.shapes, shape) });
  }

  return {
    place,
    isFlipped,
    draw,
    ...scribble,
    /** Where pieces have been, which collects the stars. */
    visited: scribbles.flatMap(({ free }) => free?.lastMove ?? []),
    canUndo: scribbles.length > 0,
    goTo: (to: Place) => change({ place: to, scribbles: [] }),
    arrange: (free: FreeBoard) => add({ free, shapes: [] }),
    wipe: () => add({ ...scribble, shapes: [] }),
    undo: () => change({ scribbles: scribbles.slice(0, -1) }),
    /** It can be undone too, so a slip of the hand loses no position. */
    reset: () => add(CLEAN),
    flip: () => change({ isFlipped: !isFlipped }),
  };
}

export type DeskInUse = ReturnType<typeof useDesk>;
