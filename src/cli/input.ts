import { createInterface } from 'node:readline';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';

/** The first letter beyond ASCII can come late in a file. */
const SAMPLE_BYTES = 2 ** 20;

export function inputLines(): AsyncIterable<string> {
  const decoder = new AutoDetectDecoderStream({ consumeSize: SAMPLE_BYTES });
  return createInterface({
    input: process.stdin.pipe(decoder),
    crlfDelay: Infinity,
  });
}
