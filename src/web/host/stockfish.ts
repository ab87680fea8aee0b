import scriptUrl from 'stockfish/bin/stockfish-19-lite-single.js?url';
import wasmUrl from 'stockfish/bin/stockfish-19-lite-single.wasm?url';
import { createEngine } from '../../engine/engine.ts';
import type { Connect } from '../../engine/session.ts';

const connect: Connect = (onLine, onFailure) => {
  const starter = `${import.meta.env.BASE_URL}engine/worker.js`;
  const [script, wasm] = [scriptUrl, wasmUrl].map(encodeURIComponent);
  // Stockfish reads its wasm's address from the fragment.
  const worker = new Worker(`${starter}?script=${script}#${wasm}`);
  worker.onmessage = ({ data }) => onLine(String(data));
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(new Error(event.message ?? 'The engine did not load'));
  };
  return {
    send: (line) => worker.postMessage(line),
    close: () => worker.terminate(),
  };
};

/** The page's one engine. It loads when it is first asked. */
export const engine = createEngine(connect);
