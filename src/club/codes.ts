// Codes that a child can copy: Crockford's base 32, in groups of four.

export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** In characters, of five bits each. */
export const CODE_LENGTHS = {
  invite: 8,
  signIn: 12,
  colleague: 16,
  teacher: 20,
};

/** Case, spaces and dashes do not matter, nor O for 0, nor I or L for 1. */
export const tidyCode = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

export const grouped = (code: string): string =>
  code.replace(/(.{4})(?=.)/g, '$1-');
