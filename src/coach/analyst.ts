// What the engine thinks of a position. It proposes; it is never the proof.
import { type Move, makeFen, makeUci, type Position } from 'adoube/rules';
import type { Engine, Search } from '../analysis/engine/engine.ts';
import type { EngineLine } from '../analysis/engine/info.ts';
import { uciLine } from '../analysis/tactics/steps.ts';

/** For the side to move. */
export interface Assessment {
  /** In centipawns; infinite for a mate. */
  readonly score: number;
  readonly mate: number | undefined;
  readonly line: readonly Move[];
}

/** Ten pawns up is as good as it gets. */
export const capped = (score: number): number =>
  Math.max(-1000, Math.min(1000, score));

/** In percent, on Lichess's curve. */
export const chancesOf = (score: number): number =>
  100 / (1 + Math.exp(-0.00368208 * capped(score)));

/** For a move's maker, from how the other side stands after it. */
export const byReply = (
  move: Move,
  { score, mate, line }: Assessment,
): Assessment => ({
  score: -score,
  mate: mate && (mate < 0 ? 1 - mate : -mate),
  line: [move, ...line],
});

/** Past this, the line of a short search is a guess. */
const LONGEST_LINE = 11;

/** In plies: until then the fifty-move rule only unsettles a short search. */
const DRAW_IN_SIGHT = 60;

const searchedFen = (position: Position): string =>
  position.halfmoves < DRAW_IN_SIGHT
    ? makeFen(position).replace(/\d+ \d+$/, '0 1')
    : makeFen(position);

function assessmentOf(
  start: Position,
  { score, mate, moves }: EngineLine,
): Assessment {
  const steps = uciLine(start, moves.slice(0, LONGEST_LINE));
  return { score, mate, line: steps.map(({ move }) => move) };
}

interface Effort extends Pick<Search, 'lines' | 'isFresh'> {
  readonly nodes: number;
  readonly among?: readonly Move[];
}

export class Analyst {
  readonly #engine: Engine;
  readonly #signal: AbortSignal;
  /** The last position studied with so many nodes: a game's next move starts there. */
  readonly #studied = new Map<number, [Position, Assessment]>();

  constructor(engine: Engine, signal: AbortSignal) {
    this.#engine = engine;
    this.#signal = signal;
  }

  /** The best lines, the best first. Limited by nodes, so that it repeats. */
  async lines(
    position: Position,
    { among = [], ...effort }: Effort,
  ): Promise<Assessment[]> {
    if (position.legalMoves().length === 0) return [];
    const lines: EngineLine[] = [];
    const search: Search = {
      fen: searchedFen(position),
      moves: [],
      chess960: position.variant === 'chess960',
      skill: 20,
      moveTimeMs: 30_000,
      among: among.map((move) => makeUci(position, move)),
      onLine(line) {
        // A search that is cut short ends on a bound, with next to no line.
        const known = lines[line.rank - 1];
        const isStub =
          line.moves.length < 3 &&
          known?.moves[0] === line.moves[0] &&
          line.mate === undefined;
        lines[line.rank - 1] =
          isStub && known ? { ...line, moves: known.moves } : line;
      },
      ...effort,
    };
    await this.#engine.search(search, this.#signal);
    return lines.flatMap((line) => assessmentOf(position, line));
  }

  async assess(
    position: Position,
    nodes: number,
    isFresh = false,
  ): Promise<Assessment> {
    const [best] = await this.lines(position, { nodes, isFresh });
    return (
      best ?? {
        score: position.isCheck() ? -Infinity : 0,
        mate: undefined,
        line: [],
      }
    );
  }

  /** With a clear mind, so that nothing but the position decides. */
  async study(position: Position, nodes: number): Promise<Assessment> {
    const [last, known] = this.#studied.get(nodes) ?? [];
    if (known && last === position) return known;
    const found = await this.assess(position, nodes, true);
    this.#studied.set(nodes, [position, found]);
    return found;
  }
}
