// PGN's numeric glyphs, as a book prints them and as one says them.

export interface Glyph {
  readonly code: number;
  readonly sign: string;
  readonly meaning: string;
}

const glyphs = (...rows: [number, string, string][]): Glyph[] =>
  rows.map(([code, sign, meaning]) => ({ code, sign, meaning }));

export const MOVE_GLYPHS = glyphs(
  [3, '!!', 'A brilliant move'],
  [1, '!', 'A good move'],
  [5, '!?', 'An interesting move'],
  [6, '?!', 'A doubtful move'],
  [2, '?', 'A mistake'],
  [4, '??', 'A big mistake'],
);

export const POSITION_GLYPHS = glyphs(
  [18, '+−', 'White is winning'],
  [16, '±', 'White is better'],
  [14, '+=', 'White is a little better'],
  [10, '=', 'The game is even'],
  [13, '∞', 'It is hard to say who is better'],
  [15, '=+', 'Black is a little better'],
  [17, '∓', 'Black is better'],
  [19, '−+', 'Black is winning'],
);

const ALL = [
  ...MOVE_GLYPHS,
  ...POSITION_GLYPHS,
  ...glyphs(
    [7, '□', 'The only move'],
    [11, '=', 'The game is even'],
    [22, '⊙', 'Any move makes things worse for White'],
    [23, '⊙', 'Any move makes things worse for Black'],
    [36, '↑', 'White is making the threats'],
    [37, '↑', 'Black is making the threats'],
    [40, '→', 'White is attacking'],
    [41, '→', 'Black is attacking'],
    [132, '⇆', 'White is fighting back'],
    [133, '⇆', 'Black is fighting back'],
    [140, '∆', 'With this idea'],
    [146, 'N', 'A new move'],
  ),
];

export const glyphOf = (code: number): Glyph =>
  ALL.find((it) => it.code === code) ?? {
    code,
    sign: `$${code}`,
    meaning: `Marked with sign ${code}`,
  };

/** The glyphs that cannot stand together with one, itself included. */
export function rivalsOf(code: number): number[] {
  const family = [MOVE_GLYPHS, POSITION_GLYPHS]
    .map((members) => members.map((it) => it.code))
    .find((codes) => codes.includes(code));
  return family ?? [code];
}

/** "Nf3!? ±": a verdict on the move is joined to it. */
export function signed(san: string, codes: readonly number[]): string {
  const signs = codes
    .filter(Boolean)
    .map(
      (code) => `${rivalsOf(1).includes(code) ? '' : ' '}${glyphOf(code).sign}`,
    );
  return san + signs.join('');
}
