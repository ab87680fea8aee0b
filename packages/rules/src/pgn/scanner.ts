// The one tokenizer: cuts the next game out of a text, knowing no position.
import { excerpt } from '../notation/fen-fault.ts';
import { common, commonTokenAt } from './common-tokens.ts';
import { PGN_LIMITS } from './limits.ts';
import { error, type Note, warning } from './problem.ts';
import { opensProse, proseIn } from './prose.ts';
import {
  type ScannedComment,
  scanComment,
  scanLineComment,
} from './scan-comment.ts';
import { lineEnd, scanTag } from './scan-tag.ts';
import type { Token } from './tokens.ts';
import { endsLine, isSpace, scanWord } from './words.ts';

/** Offsets count from the start of the game's own text. */
export interface ScannedGame {
  readonly tags: Map<string, string>;
  /** Where the tags that can be at fault stand. */
  readonly tagOffsets: Map<string, number>;
  readonly tokens: Token[];
  readonly offsets: number[];
  readonly notes: Note[];
  /** Whether it has a move, a move number or a result. */
  hasMovetext: boolean;
  length: number;
  /** It went past a limit, and the rest of it is still to be skipped. */
  isCutShort: boolean;
}

const OPEN: Token = { type: 'open' };
const CLOSE: Token = { type: 'close' };
const LOCATED_TAGS = ['FEN', 'Variant', 'Result'];

const isFirstMove = (token: Token): boolean =>
  token.type === 'number' && token.number === 1 && token.isWhites;

class Scanner {
  readonly game: ScannedGame = {
    tags: new Map(),
    tagOffsets: new Map(),
    tokens: [],
    offsets: [],
    notes: [],
    hasMovetext: false,
    length: 0,
    isCutShort: false,
  };
  private readonly text: string;
  private readonly start: number;
  private at: number;
  /** Line ends since the last token: 1 starts a line, and 2 a paragraph. */
  private breaks = 2;
  private depth = 0;
  private plies = 0;
  private hasResult = false;

  constructor(text: string, start: number) {
    this.text = text;
    this.start = start;
    this.at = start;
  }

  run(): void {
    while (this.skipSpace() && this.step() && !this.game.isCutShort) {
      this.breaks = 0;
    }
    this.game.length = this.at - this.start;
  }

  private get offset(): number {
    return this.at - this.start;
  }

  /** Returns whether there is more to read. */
  private skipSpace(): boolean {
    const text = this.text;
    const end = Math.min(text.length, this.start + PGN_LIMITS.game);
    let at = this.at;
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (!isSpace(code)) break;
      if (endsLine(text, at, code)) this.breaks++;
    }
    this.at = at;
    if (at >= end && at < text.length && !this.hasResult) {
      this.cutShort(
        `This game is longer than the limit of ${PGN_LIMITS.game} characters.`,
      );
    }
    return at < end;
  }

  /** Returns false where the next game begins. */
  private step(): boolean {
    const character = this.text[this.at];
    const isComment = character === '{' || character === ';';
    if (this.hasResult && (!isComment || this.breaks > 1)) return false;
    if (character === '[') return this.bracket();
    if (character === '{') this.comment(scanComment(this.text, this.at));
    else if (character === ';')
      this.comment(scanLineComment(this.text, this.at));
    else if (character === '(') this.open();
    else if (character === ')') this.close();
    else if (character === '%' && this.breaks > 0) this.at = this.lineEnd();
    else return this.words();
    return true;
  }

  private lineEnd(): number {
    return lineEnd(this.text, this.at, PGN_LIMITS.comment);
  }

  private add(token: Token, offset = 0): void {
    this.game.tokens.push(token);
    this.game.offsets.push(this.offset + offset);
  }

  private cutShort(message: string): void {
    this.game.notes.push(error(this.offset, message));
    this.game.isCutShort = true;
  }

  private comment({ end, text, fault }: ScannedComment): void {
    if (text) this.add({ type: 'comment', text });
    if (fault && text === undefined) this.cutShort(fault);
    else if (fault) this.game.notes.push(error(this.offset, fault));
    this.at = end;
  }

  private open(): void {
    if (this.text.startsWith('(=)', this.at)) {
      this.add({ type: 'comment', text: '(=)' });
      this.at += 3;
    } else if (this.depth++ === PGN_LIMITS.nesting) {
      this.cutShort(
        `Variations are nested deeper than the limit of ${PGN_LIMITS.nesting}.`,
      );
    } else {
      this.add(OPEN);
      this.at++;
    }
  }

  private close(): void {
    // Someone who numbers moves as "1)" closes nothing.
    const isNumbering = this.game.tokens.at(-1)?.type === 'number';
    if (this.depth > 0) {
      this.depth--;
      this.add(CLOSE);
    } else if (!isNumbering) {
      this.game.notes.push(
        warning(
          this.offset,
          'stray',
          'This ")" closes nothing, and was left out.',
        ),
      );
    }
    this.at++;
  }

  private bracket(): boolean {
    const { game } = this;
    const isCommand =
      this.text[this.at + 1] === '%' || this.text[this.at + 1] === '#';
    const { end, pair, fault } = scanTag(this.text, this.at);
    if (isCommand) {
      this.comment({ end, text: this.text.slice(this.at, end) });
      return true;
    }
    const isRepeated = pair && game.tags.has(pair[0]);
    const startsGame =
      game.hasMovetext ||
      (isRepeated && (this.breaks > 1 || pair[0] === 'Event'));
    if (pair && startsGame) return false;
    if (fault)
      game.notes.push(
        pair ? warning(this.offset, 'tag', fault) : error(this.offset, fault),
      );
    if (isRepeated) {
      game.notes.push(
        warning(
          this.offset,
          'tag',
          `The ${pair[0]} tag is given twice. The last one is kept.`,
        ),
      );
    }
    if (pair) game.tags.set(pair[0], pair[1]);
    if (pair && LOCATED_TAGS.includes(pair[0]))
      game.tagOffsets.set(pair[0], this.offset);
    this.at = end;
    return true;
  }

  /** A title is passed over; text among the moves is kept as a comment. */
  private prose(): boolean {
    if (!opensProse(this.text, this.at)) return false;
    const text = proseIn(this.text.slice(this.at, this.lineEnd()));
    const isKept = this.game.hasMovetext;
    const fate = isKept ? 'was kept as a comment' : 'was passed over';
    this.game.notes.push(
      warning(
        this.offset,
        'prose',
        `"${excerpt(text.trim())}" is neither a tag nor a move, and ${fate}.`,
      ),
    );
    if (isKept) this.add({ type: 'comment', text: text.trim() });
    this.at += text.length;
    return true;
  }

  private words(): boolean {
    const { game } = this;
    const isLineStart = this.breaks > 0 && this.depth === 0;
    const mayBeProse = isLineStart && (!game.hasMovetext || this.breaks > 1);
    if (mayBeProse && this.prose()) return true;
    let token = commonTokenAt(this.text, this.at);
    if (!token) return this.word();
    // Most of a game is such tokens one space apart, which need nothing else.
    for (
      ;
      token && this.offset < PGN_LIMITS.game;
      token = commonTokenAt(this.text, this.at)
    ) {
      if (!this.movetext(token, 0)) return false;
      this.at = common.end;
    }
    return true;
  }

  private word(): boolean {
    const [parts, end] = scanWord(this.text, this.at);
    const isOurs = parts.every(({ token, offset }) =>
      this.movetext(token, offset),
    );
    if (isOurs) this.at = end;
    return isOurs;
  }

  /** Returns false at a "1." that must belong to another game. */
  private movetext(token: Token, offset: number): boolean {
    if (this.depth === 0) {
      if (token.type === 'move') this.plies++;
      else if (token.type === 'result') this.hasResult = true;
      else if (this.plies > 1 && offset === 0 && isFirstMove(token))
        return false;
    }
    this.add(token, offset);
    this.game.hasMovetext = true;
    return true;
  }
}

export function scanGame(text: string, start: number): ScannedGame {
  const scanner = new Scanner(text, start);
  scanner.run();
  return scanner.game;
}
