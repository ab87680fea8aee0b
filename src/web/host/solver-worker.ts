import {
  type Color,
  canMate,
  parseFen,
  unwrap,
  type Variant,
} from 'adoube/rules';
import { expose } from 'comlink';

const solver = {
  canMate: (fen: string, variant: Variant, color: Color) =>
    canMate(unwrap(parseFen(fen, { variant })), color),
};

export type Solver = typeof solver;

expose(solver);
