// A UCI client. It is handed a way to reach the engine, and knows no host.
import { type Connect, openSession, type Session } from './session.ts';

export interface Search {
  readonly fen: string;
  /** Played from `fen`, so that the engine sees repetitions. */
  readonly moves: readonly string[];
  readonly chess960: boolean;
  /** Stockfish's Skill Level, from 0 to 20. */
  readonly skill: number;
  readonly moveTimeMs: number;
}

export interface Answer {
  readonly uci: string;
  /** Centipawns for the side to move; a forced mate is infinite. */
  readonly score: number;
}

export interface Engine {
  /** Rejects if it is aborted, or if the engine fails to load or answer. */
  search(search: Search, signal: AbortSignal): Promise<Answer>;
}

export interface Patience {
  readonly loadMs: number;
  /** Beyond the time that a search was given. */
  readonly answerMs: number;
}

function scoreIn(line: string): number | undefined {
  const match = /^info (?!.*multipv [2-9]).*score (cp|mate) (-?\d+)/.exec(line);
  if (!match) return undefined;
  const value = Number(match[2]);
  if (match[1] === 'cp') return value;
  return value > 0 ? Infinity : -Infinity;
}

async function runSearch(
  session: Session,
  search: Search,
  signal: AbortSignal,
  patience: Patience,
): Promise<Answer> {
  const stop = () => session.send('stop');
  session.send(`setoption name Skill Level value ${search.skill}`);
  session.send(`setoption name UCI_Chess960 value ${search.chess960}`);
  session.send(`position fen ${search.fen} moves ${search.moves.join(' ')}`);
  signal.addEventListener('abort', stop);
  // Even when stopped, wait for `bestmove`: else the next search would get it.
  const lines = await session
    .ask(
      `go movetime ${Math.max(1, Math.round(search.moveTimeMs))}`,
      'bestmove',
      search.moveTimeMs + patience.answerMs,
    )
    .finally(() => signal.removeEventListener('abort', stop));
  const score = lines.map(scoreIn).findLast((it) => it !== undefined) ?? 0;
  return { uci: lines.at(-1)?.split(' ')[1] ?? '', score };
}

/** Loads on first use, runs one search at a time, and restarts on failure. */
export function createEngine(
  connect: Connect,
  patience: Patience = { loadMs: 30_000, answerMs: 10_000 },
): Engine & { close(): void } {
  let session: Session | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function take(search: Search, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    if (!session?.isOpen()) {
      session = openSession(connect);
      await session.ask('uci', 'uciok', patience.loadMs);
      signal.throwIfAborted();
    }
    const answer = await runSearch(session, search, signal, patience);
    signal.throwIfAborted();
    return answer;
  }

  return {
    search(search, signal) {
      const answer = queue.then(() => take(search, signal));
      queue = answer.catch(() => undefined);
      return answer;
    },
    close: () => session?.close(),
  };
}
