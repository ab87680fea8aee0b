// The coach's side of the table. It loads when it is first wanted.
import type { Position } from 'adoube/rules';
import { Analyst } from '../../coach/analyst.ts';
import { hintFor } from '../../coach/hint.ts';
import { createWatcher } from '../../coach/watch.ts';
import { engine } from './stockfish.ts';

export const watcher = createWatcher(engine);

export const hintIn = (position: Position) =>
  hintFor(new Analyst(engine, new AbortController().signal), position);
