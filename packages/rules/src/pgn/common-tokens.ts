// The short cut for what nearly all movetext is: move numbers, and standard
// SAN without a promotion. Anything else is left to `scanWord`.
import {
  BISHOP,
  KING,
  KNIGHT,
  letterOf,
  NONE,
  PAWN,
  QUEEN,
  ROOK,
} from '../board/piece.ts';
import { FILES, nameOf } from '../board/square.ts';
import { ANY, type San } from '../notation/san-syntax.ts';
import type { MoveToken, Token } from './tokens.ts';

// Character codes.
const [SPACE, BANG, HASH, CLOSE, PLUS, DOT] = [32, 33, 35, 41, 43, 46];
const [ZERO, ONE, QUERY, LOWER_A, LOWER_X] = [48, 49, 63, 97, 120];

/** Where the token that was last found ends. */
export const common = { end: 0 };

function roleOfCode(code: number): number {
  if (code >= LOWER_A) return PAWN;
  if (code === 78) return KNIGHT;
  if (code === 66) return BISHOP;
  if (code === 82) return ROOK;
  if (code === 81) return QUEEN;
  return code === 75 ? KING : NONE;
}

const isEighth = (place: number): boolean => place >>> 3 === 0;

const endsMove = (code: number): boolean =>
  code <= SPACE || code === CLOSE || code === BANG || code === QUERY;

/** One object a move, which spells itself only if it is asked to. */
class CommonMove implements MoveToken, San {
  declare readonly role: number;
  declare readonly file: number;
  declare readonly to: number;
  declare readonly takes: boolean;
  declare readonly mark: string;

  constructor(
    role: number,
    file: number,
    to: number,
    takes: boolean,
    mark: string,
  ) {
    this.role = role;
    this.file = file;
    this.to = to;
    this.takes = takes;
    this.mark = mark;
  }

  get type() {
    return 'move' as const;
  }
  get rank() {
    return ANY;
  }
  get promotion() {
    return NONE;
  }
  get castles() {
    return undefined;
  }
  get san() {
    return this;
  }
  get claims() {
    return this;
  }
  get text() {
    return this.written;
  }

  get written(): string {
    const piece = this.role === PAWN ? '' : letterOf(this.role);
    const landing = (this.takes ? 'x' : '') + nameOf(this.to);
    return piece + FILES.charAt(this.file) + landing + this.mark;
  }
}

function moveAt(text: string, start: number): MoveToken | undefined {
  let code = text.charCodeAt(start);
  const role = roleOfCode(code);
  if (role === NONE) return undefined;
  let at = start;
  if (role !== PAWN) code = text.charCodeAt(++at);
  let file = ANY;
  let next = text.charCodeAt(at + 1);
  if (isEighth(code - LOWER_A) && next >= LOWER_A) {
    file = code - LOWER_A;
    code = next;
    next = text.charCodeAt(++at + 1);
  }
  const takes = code === LOWER_X;
  if (takes) {
    code = next;
    next = text.charCodeAt(++at + 1);
  }
  if (!isEighth(code - LOWER_A) || !isEighth(next - ONE)) return undefined;
  if (role === PAWN && takes === (file === ANY)) return undefined;
  const to = (next - ONE) * 8 + code - LOWER_A;
  at += 2;
  const after = text.charCodeAt(at);
  const mark = after === PLUS ? '+' : after === HASH ? '#' : '';
  if (!endsMove(mark ? text.charCodeAt(++at) : after)) return undefined;
  common.end = at;
  return new CommonMove(role, file, to, takes, mark);
}

const NUMBERS = /* @__PURE__ */ Array.from(
  { length: 200 },
  (_, number): Token => ({ type: 'number', number, isWhites: true }),
);

function numberAt(text: string, start: number): Token | undefined {
  let at = start;
  let number = 0;
  let code = text.charCodeAt(at);
  for (
    ;
    code >= ZERO && code < ZERO + 10 && at < start + 4;
    code = text.charCodeAt(++at)
  ) {
    number = number * 10 + code - ZERO;
  }
  const digitsEnd = at;
  while (code === DOT) code = text.charCodeAt(++at);
  if (at === digitsEnd) return undefined;
  common.end = at;
  const isWhites = at === digitsEnd + 1;
  return (isWhites && NUMBERS[number]) || { type: 'number', number, isWhites };
}

/** Never reads past the end of the text, which V8 would punish for good. */
export function commonTokenAt(text: string, start: number): Token | undefined {
  if (start + 10 >= text.length) return undefined;
  const code = text.charCodeAt(start);
  return code > ZERO && code < ZERO + 10
    ? numberAt(text, start)
    : moveAt(text, start);
}
