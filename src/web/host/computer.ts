// The computer's side of the table. It loads when it first has to play.
import { createOpponent } from '../../opponents/create.ts';
import weightsUrl from '../../opponents/model/weights.bin?url';
import { unpackWeights } from '../../opponents/model/weights-file.ts';
import { engine } from './stockfish.ts';

let loaded: Float32Array | undefined;

async function weights(): Promise<Float32Array> {
  loaded ??= unpackWeights(
    new Uint8Array(await (await fetch(weightsUrl)).arrayBuffer()),
  );
  return loaded;
}

export const opponentCalled = (id: string) =>
  createOpponent(id, { engine, weights, random: Math.random });
