// One best-first search for both verdicts: a mate proves yes, and a frontier
// that runs empty proves no.
import {
  type Core,
  cloneCore,
  isKingAttacked,
  make,
  unmake,
} from '../../board/core.ts';
import { findMovesTo, hasLegalMove, listMoves } from '../../board/generate.ts';
import { MAX_MOVES } from '../../board/move-sets.ts';
import { moverOf, NO_MOVE } from '../../board/packed-move.ts';
import { NONE, PAWN } from '../../board/piece.ts';
import { NOWHERE } from '../../board/square.ts';
import { blockadeOf } from './blockade.ts';
import { EMPTY, Frontier } from './frontier.ts';
import { materialLack } from './material.ts';
import { scoreOf } from './score.ts';
import { KNOWN, ROOT, Seen } from './seen.ts';
import type { NoMateReason, SearchReason } from './verdict.ts';

/** The mating moves, the reason why there are none, or nothing if unsettled. */
export type Outcome = readonly number[] | NoMateReason | undefined;

/** A double step that no pawn can answer leaves no trace (9.2.3.1). */
function forgetIdleStep(core: Core): void {
  if (core.skipped === NOWHERE) return;
  if (findMovesTo(core, PAWN, core.skipped, NONE) === 0) core.skipped = NOWHERE;
}

const moves = new Int32Array(MAX_MOVES);

/** Marks a move that cannot be undone: only after one can ranges shrink. */
const FINAL = 1 << 24;

class Search {
  readonly #seen = new Seen();
  readonly #frontier = new Frontier();
  /** How the lines have ended so far. */
  readonly #ends = new Set<SearchReason>();
  readonly #core: Core;
  readonly #winner: number;

  constructor(core: Core, winner: number) {
    this.#core = core;
    this.#winner = winner;
  }

  run(budget: number): Outcome {
    const core = this.#core;
    this.#seen.add(core, ROOT, NO_MOVE);
    for (let node = ROOT; node !== EMPTY; node = this.#frontier.pop()) {
      if (this.#seen.size >= budget) return undefined;
      this.#seen.load(node, core);
      if (this.#seen.moveTo(node) & FINAL && blockadeOf(core, this.#winner)) {
        this.#ends.add('forced-blockade');
        continue;
      }
      const mate = this.#expand(node);
      if (mate !== NO_MOVE) {
        return [...this.#seen.movesTo(node).map((it) => it & ~FINAL), mate];
      }
    }
    const [end = 'shut-in', other] = this.#ends;
    return other ? 'every-line' : end;
  }

  /** Queues what follows a position, and returns a move that mates, if any. */
  #expand(node: number): number {
    const core = this.#core;
    const { bits, rights, skipped, turn } = core;
    const count = listMoves(core, moves, 0);
    if (count === 0) {
      this.#ends.add(
        isKingAttacked(bits, turn) ? 'forced-defeat' : 'forced-stalemate',
      );
    }
    for (let i = 0; i < count; i++) {
      const move = moves[i]!;
      const undo = make(core, move);
      const checks = turn === this.#winner && isKingAttacked(bits, turn ^ 1);
      if (checks && !hasLegalMove(core)) return move;
      const isFinal =
        (undo & 7) !== NONE ||
        moverOf(move) === PAWN ||
        core.rights !== rights ||
        skipped !== NOWHERE;
      this.#queue(node, move, isFinal);
      unmake(core, move, undo);
    }
    return NO_MOVE;
  }

  #queue(parent: number, move: number, isFinal: boolean): void {
    const core = this.#core;
    if (isFinal && materialLack(core.bits, this.#winner)) {
      this.#ends.add('forced-loss');
      return;
    }
    forgetIdleStep(core);
    const node = this.#seen.add(core, parent, isFinal ? move | FINAL : move);
    if (node === KNOWN) return;
    this.#frontier.push(node, scoreOf(core.bits, this.#winner), core.bits);
  }
}

/** `budget` counts positions, so the same input always has the same outcome. */
export function searchForMate(
  start: Core,
  winner: number,
  budget: number,
): Outcome {
  const core = cloneCore(start);
  if (!hasLegalMove(core)) {
    if (!isKingAttacked(core.bits, core.turn)) return 'stalemated';
    return core.turn === winner ? 'checkmated' : [];
  }
  forgetIdleStep(core);
  return (
    materialLack(core.bits, winner) ??
    blockadeOf(core, winner) ??
    (budget > 0 ? new Search(core, winner).run(budget) : undefined)
  );
}
