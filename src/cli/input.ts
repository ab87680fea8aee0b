import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import AutoDetectDecoderStream from 'autodetect-decoder-stream';
import { messageOf } from './output.ts';

/** The first letter beyond ASCII can come late in a file. */
const SAMPLE_BYTES = 2 ** 20;

/** Fewer, larger reads are faster; past this they cost too much memory. */
const CHUNK_BYTES = 2 ** 18;

export const STANDARD_INPUT = '-';

/** A file's text, in chunks. A failure to read it is thrown by the stream. */
export function textOf(file: string): Readable {
  const bytes =
    file === STANDARD_INPUT
      ? process.stdin
      : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  const decoder: Readable & NodeJS.WritableStream = new AutoDetectDecoderStream(
    { consumeSize: SAMPLE_BYTES },
  );
  return pipeline(bytes, decoder, () => {});
}

export function inputLines(): AsyncIterable<string> {
  return createInterface({
    input: textOf(STANDARD_INPUT),
    crlfDelay: Infinity,
  });
}

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read it.',
};

export const causeOfFailure = (failure: unknown): string =>
  CAUSES[(failure as NodeJS.ErrnoException).code ?? ''] ?? messageOf(failure);
