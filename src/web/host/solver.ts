import {
  type Color,
  type MateVerdict,
  makeFen,
  type Position,
} from 'adoube/rules';
import { inWorker } from './in-worker.ts';
import type { Solver } from './solver-worker.ts';

export function solve(position: Position, color: Color): Promise<MateVerdict> {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), {
    type: 'module',
  });
  return inWorker<Solver, MateVerdict>(worker, async (solver) =>
    solver.canMate(makeFen(position), position.variant, color),
  );
}
