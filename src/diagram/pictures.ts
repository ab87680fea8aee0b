import type { Piece } from 'adoube/rules';

/** Finds each piece's `data:` address in a chessground stylesheet. */
export const picturesIn =
  (stylesheet: string) =>
  ({ color, role }: Piece): string => {
    const rule = new RegExp(`piece\\.${role}\\.${color}[^']*'([^']+)'`);
    return rule.exec(stylesheet)?.[1] ?? '';
  };
