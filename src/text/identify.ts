// What the libraries make of some bytes. They are large, so this loads late.
// It imports nothing of ours, so that every Worker shares one built file.
import {
  getBOMEncoding,
  isomorphicDecode,
} from '@exodus/bytes/encoding-lite.js';
import { detect } from 'jschardet';

/** Offered more code pages, the detector turns German names into Greek. */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'windows-1252': 'windows-1252',
  'windows-1251': 'windows-1251',
};

function detected(bytes: Uint8Array | string) {
  const detectEncodings = Object.keys(LABELS);
  const { encoding, mimeType } = detect(bytes, { detectEncodings });
  return { label: LABELS[encoding?.toLowerCase() ?? ''], mimeType };
}

/** Moves and tags are in no language, and would outvote the names among them. */
const accentedWords = (bytes: Uint8Array): string =>
  isomorphicDecode(bytes)
    .split(/[^A-Za-z\x80-\xff]+/)
    .filter((word) => /[\x80-\xff]/.test(word))
    .join(' ');

const HEAD_BYTES = 4096;

/** With a `mimeType`, it may well be no text at all. */
export function identify(sample: Uint8Array): {
  encoding: string;
  mimeType?: string | null;
} {
  const marked = getBOMEncoding(sample);
  if (marked) return { encoding: marked };
  const { label, mimeType } = detected(sample.subarray(0, HEAD_BYTES));
  // A database's small numbers can pass for UTF-16.
  if (label?.startsWith('utf-16')) return { encoding: label, mimeType };
  // Of no known kind, and in no code page: it is for the reader to refuse.
  if (!label && sample.includes(0)) return { encoding: 'utf-8', mimeType };
  const encoding = detected(accentedWords(sample)).label ?? 'utf-8';
  return label ? { encoding } : { encoding, mimeType };
}
