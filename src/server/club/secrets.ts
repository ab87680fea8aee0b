import { createHash, randomBytes, randomInt } from 'node:crypto';
import { ALPHABET, CODE_LENGTHS, tidyCode } from '../../club/codes.ts';

export const newId = (): string => randomBytes(12).toString('hex');
export const newToken = (): string => randomBytes(32).toString('base64url');

export const newCode = (kind: keyof typeof CODE_LENGTHS): string =>
  Array.from(
    { length: CODE_LENGTHS[kind] },
    () => ALPHABET[randomInt(ALPHABET.length)],
  ).join('');

/** A sign-in code that is as secret as its seed. */
export const codeFrom = (seed: string): string =>
  Array.from(
    createHash('sha256').update(seed).digest().subarray(0, CODE_LENGTHS.signIn),
    (byte) => ALPHABET[byte % ALPHABET.length],
  ).join('');

/** Every secret is random and long, so a quick hash is enough. */
export const hashOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('hex');

export const hashOfCode = (code: string): string => hashOf(tidyCode(code));
