import { excerpt } from '../notation/fen-fault.ts';
import { PGN_LIMITS } from './limits.ts';

export interface ScannedTag {
  readonly end: number;
  /** Left out if nothing could be made of it. */
  readonly pair?: readonly [name: string, value: string];
  /** What was wrong with it. */
  readonly fault?: string;
}

const PLAIN = /\[\w{1,100} "[^"\\\r\n]{0,255}"\]/y;
const ESCAPED = /^\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]/;
const QUOTES = `"“”„«»'‘’`;
const QUOTED = new RegExp(
  `^\\[\\s*(\\p{L}[^${QUOTES}\\]]{0,99})[${QUOTES}](.*?)(?:[${QUOTES}]\\s{0,9}(?:\\]|$)|\\]\\s{0,9}$)`,
  'u',
);
const UNQUOTED = /^\[\s*([A-Z]\w+)\s([^\]]*)\]/;

/** The first tag at the start of a line: where a game can safely begin. */
const TAG_LINE = /[\r\n][ \t\ufeff]{0,99}\[\w{1,99}[ \u00a0]{1,9}["“„]/;

const unescaped = (value: string): string => value.replace(/\\(["\\])/g, '$1');

export function lineEnd(text: string, start: number, most: number): number {
  const found = text.slice(start, start + most).search(/[\r\n]/);
  return found >= 0 ? start + found : Math.min(text.length, start + most);
}

function repaired(line: string, start: number): ScannedTag | undefined {
  const match = QUOTED.exec(line) ?? UNQUOTED.exec(line);
  if (!match) return undefined;
  const [whole, written = '', value = ''] = match;
  const name = written
    .trim()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\W+/g, '_');
  const fault = `This tag is not written as [Name "value"]. It was read as ${name}: "${excerpt(value)}".`;
  return { end: start + whole.length, pair: [name, unescaped(value)], fault };
}

const ROSTER = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result'];
const PLAIN_ROSTER = /* @__PURE__ */ new RegExp(
  ROSTER.map((name) => String.raw`\[${name} "([^"\\\r\n]{0,255})"\]\r?\n`).join(
    '',
  ),
  'y',
);

/**
 * Takes in one step the seven tags that open an exported game, if they stand
 * there plainly and in order. Returns where to read on.
 */
export function scanRoster(
  text: string,
  start: number,
  tags: Map<string, string>,
): number {
  PLAIN_ROSTER.lastIndex = start;
  const values = PLAIN_ROSTER.exec(text);
  if (!values) return start;
  for (let i = 0; i < ROSTER.length; i++) tags.set(ROSTER[i]!, values[i + 1]!);
  return PLAIN_ROSTER.lastIndex;
}

export function scanTag(text: string, start: number): ScannedTag {
  PLAIN.lastIndex = start;
  if (PLAIN.test(text)) {
    const [space, end] = [text.indexOf(' ', start), PLAIN.lastIndex];
    return {
      end,
      pair: [text.slice(start + 1, space), text.slice(space + 2, end - 2)],
    };
  }
  const end = lineEnd(text, start, PGN_LIMITS.tag);
  const line = text.slice(start, end);
  const escaped = ESCAPED.exec(line);
  if (escaped) {
    return {
      end: start + escaped[0].length,
      pair: [escaped[1]!, unescaped(escaped[2]!)],
    };
  }
  if (line.length < PGN_LIMITS.tag) {
    const fault = 'This is not a tag. A tag is written as [Name "value"].';
    return (
      repaired(line, start) ?? {
        end: start + (line.indexOf(']') + 1 || line.length),
        fault,
      }
    );
  }
  const fault = `This tag is longer than the limit of ${PGN_LIMITS.tag} characters.`;
  return { end: lineEnd(text, start, PGN_LIMITS.game), fault };
}

/** Where the next tag at the start of a line is, up to `end`; or -1. */
export function nextTagLine(text: string, start: number, end: number): number {
  const found = text.slice(start, end).search(TAG_LINE);
  return found < 0 ? -1 : text.indexOf('[', start + found);
}
