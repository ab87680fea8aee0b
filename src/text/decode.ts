// Bytes into text, in the same way for the command and the app.
import { refusalOf } from './other-files.ts';

export interface Decoding {
  /** The file's name, which may say what it is if it is not text. */
  readonly name?: string;
  /** A label that `TextDecoder` knows. Left out, it is detected. */
  readonly encoding?: string | undefined;
  /** Told of the encoding that was taken for a file that is not Unicode. */
  onGuess?(encoding: string): void;
}

/** The file is of another kind. The message says which, and what to do. */
export class NotText extends Error {}

/** Fewer, larger reads are faster; past this they cost too much memory. */
export const CHUNK_BYTES = 2 ** 18;

/** Until one of these comes, any encoding reads alike: there is nothing to ask. */
const TELLING = /[\0\x80-\uffff]/;
const UTF_8 = new TextDecoder('utf-8', { ignoreBOM: true });

function plainText(bytes: Uint8Array): string | undefined {
  const text = UTF_8.decode(bytes);
  return TELLING.test(text) || text.startsWith('%PDF-') ? undefined : text;
}

async function decoderFor(sample: Uint8Array, decoding: Decoding) {
  const { identify } = await import('./identify.ts');
  const found = identify(sample);
  const refusal =
    'mimeType' in found &&
    refusalOf(found.mimeType ?? null, decoding.name ?? '');
  if (refusal) throw new NotText(refusal);
  const { encoding = found.encoding, onGuess } = decoding;
  if (!decoding.encoding && !encoding.startsWith('utf')) onGuess?.(encoding);
  return new TextDecoder(encoding);
}

/** The detector sees the first bytes beyond ASCII, however late they come. */
export async function* decode(
  chunks: AsyncIterable<Uint8Array>,
  decoding: Decoding = {},
): AsyncGenerator<string> {
  const sample: Uint8Array<ArrayBuffer>[] = [];
  let sampled = 0;
  let decoder: TextDecoder | undefined;
  const decoded = (bytes: Uint8Array) =>
    decoder?.decode(bytes, { stream: true }) ?? '';

  async function settle(): Promise<string> {
    const bytes = new Uint8Array(await new Blob(sample).arrayBuffer());
    decoder = await decoderFor(bytes, decoding);
    return decoded(bytes);
  }

  for await (const chunk of chunks) {
    if (decoder) {
      yield decoded(chunk);
      continue;
    }
    const mayBePlain = sampled === 0 && !decoding.encoding;
    const text = mayBePlain ? plainText(chunk) : undefined;
    if (text !== undefined) yield text;
    else {
      sample.push(new Uint8Array(chunk));
      sampled += chunk.length;
      if (sampled >= CHUNK_BYTES) yield await settle();
    }
  }
  if (!decoder && sampled > 0) yield await settle();
  if (decoder) yield decoder.decode();
}
