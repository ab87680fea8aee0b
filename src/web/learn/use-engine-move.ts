// The engine’s move in a position, sought in its Worker.
import type { Move } from 'adoube/rules';
import { useEffect, useState } from 'react';
import { Analyst } from '../../coach/analyst.ts';
import type { Arena } from '../../course/arena.ts';
import { engineMove } from '../../course/tasks/play-out.ts';
import { engine } from '../host/stockfish.ts';

interface Found {
  readonly arena: Arena;
  /** Left out, the engine has failed. */
  readonly move?: Move | undefined;
}

export function useEngineMove(arena: Arena, isWanted: boolean) {
  const [found, setFound] = useState<Found>();
  const isFound = found?.arena === arena;

  useEffect(() => {
    if (!isWanted || isFound || !arena.position) return;
    const stop = new AbortController();
    engineMove(new Analyst(engine, stop.signal), arena.position).then(
      (move) => setFound({ arena, move }),
      () => stop.signal.aborted || setFound({ arena }),
    );
    return () => stop.abort();
  }, [arena, isWanted, isFound]);

  return {
    best: isFound ? found.move : undefined,
    hasFailed: isFound && !found.move,
    askAgain: () => setFound(undefined),
  };
}
