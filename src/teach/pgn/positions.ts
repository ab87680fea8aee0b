// Positions pasted one to a line, as FEN, EPD or an address, with words between.
import { explain, makeFen, parsePosition } from 'adoube/rules';
import { sentences } from '../../words/sentences.ts';
import { bareFen, type Chapter, chaptersOf } from './chapters.ts';

const PLACEMENT = /([1-8kqrbnp]{1,9}(\/|%2F)){6}[1-8kqrbnp]/i;
/** A tag, a comment or a move. */
const OF_PGN =
  /^\s*([[{(]|(\d+\s*\.+\s*)?(\p{Lu}?[a-h]?x?[a-h][1-8](?![\w/])|[O0]-[O0]))/u;

const hasPosition = (line: string) => PLACEMENT.test(line);

/** EPD's best moves, the first of them the answer, and its name. */
function epdAsPgn(fen: string, line: string): string | undefined {
  const [answer, ...others] =
    /[\s;]bm ([^;]+)/.exec(line)?.[1]?.match(/\S+/g) ?? [];
  const [, name = ''] = /[\s;]id "([^"\\]*)"/.exec(line) ?? [];
  const instead = others.map((move) => `(${move} $1)`).join(' ');
  return (
    answer && `[ChapterName "${name}"][FEN "${fen}"] ${answer} ${instead} *`
  );
}

function chapterOf(text: string, line: number): Chapter {
  const read = parsePosition(text);
  const fen = read.ok ? makeFen(read.value) : bareFen(read.fen);
  const isFollowed = !read.ok && read.error[0]?.kind === 'paste-stray';
  const [chapter] = chaptersOf(
    (fen ? epdAsPgn(fen, text) : isFollowed && text) || '',
  );
  if (chapter?.ok) return chapter;
  if (fen && !chapter) return { ok: true, value: { fen, moves: [] } };
  const fault = chapter?.error;
  if (fault && fault.kind !== 'unreadable') return chapter;
  const causes = read.ok ? [] : read.error.map((it) => explain(it).message);
  const message = fault?.problem.message ?? sentences(...causes);
  return {
    ok: false,
    error: { kind: 'unreadable', problem: { line, message } },
  };
}

/** Whether it holds positions, and no PGN between them. */
export function isListOfPositions(text: string): boolean {
  const lines = text.split(/\r\n?|\n/);
  const isPgn = (it: string) =>
    /^\s*\[\w+ "/.test(it) || (!hasPosition(it) && OF_PGN.test(it));
  return !lines.some(isPgn) && lines.some(hasPosition);
}

/** The words before each position are its question; or those after, if one comes first. */
export function* positionsIn(text: string): Generator<Chapter> {
  const lines = text.split(/\r\n?|\n/);
  const places = lines.flatMap((line, i) => (hasPosition(line) ? i : []));
  const wordsBefore = (i: number) =>
    lines
      .slice((places[i - 1] ?? -1) + 1, places[i])
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  const isAfter = !wordsBefore(0) || !!wordsBefore(places.length);
  for (const [i, place] of places.entries()) {
    const chapter = chapterOf(lines[place] ?? '', place + 1);
    const words = isAfter ? wordsBefore(i + 1) : wordsBefore(i);
    const comment = sentences(isAfter && i === 0 && wordsBefore(0), words);
    yield chapter.ok && comment
      ? { ...chapter, value: { comment, ...chapter.value } }
      : chapter;
  }
}
