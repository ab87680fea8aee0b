// Checks puzzles in Lichess's CSV format, and names their motifs.

import { pipeline } from 'node:stream';
import { explain, judgeMove, parseFen } from 'adoube/rules';
import { parse } from 'csv-parse';
import { themesOf } from '../tactics/motifs/themes.ts';
import { type Played, played } from '../tactics/steps.ts';
import { causeOfFailure } from './games.ts';
import { STANDARD_INPUT, textOf } from './input.ts';
import { complain, messageOf, print, printable, printJson } from './output.ts';

/** Throws, with the cause in words, unless the position and moves are lawful. */
function lineOf(fen: string, moves: string): Played[] {
  const reading = parseFen(fen);
  if (!reading.ok)
    throw new Error(
      reading.error.map((fault) => explain(fault).message).join(' '),
    );
  let position = reading.value;
  const line = (moves.match(/\S+/g) ?? []).map((text, i) => {
    const judged = judgeMove(position, text);
    if (!judged.ok)
      throw new Error(
        `Move ${i + 1}, ${text}, cannot be played. ${explain(judged.error).message}`,
      );
    const step = played(position, judged.value);
    position = step.after;
    return step;
  });
  if (line.length > 0 && line.length % 2 === 0) return line;
  throw new Error(
    'A puzzle starts with the opponent’s move and ends with the solver’s, so it needs an even number of moves.',
  );
}

/** Without a header, the columns are in Lichess's order. */
const USUAL = [0, 1, 2];
const NAMES = ['puzzleid', 'fen', 'moves'];

const CSV = {
  delimiter: [',', ';', '\t'],
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
  skip_empty_lines: true,
  trim: true,
  max_record_size: 100_000,
};

export async function puzzles(
  file = STANDARD_INPUT,
  { json = false },
): Promise<void> {
  function fail(error: string, id?: string): void {
    if (json) printJson({ id, error });
    else complain(`${id ?? file}: ${error}`);
    process.exitCode = 1;
  }

  let columns: number[] | undefined;
  try {
    const rows: AsyncIterable<string[]> = pipeline(
      textOf(file),
      parse(CSV),
      () => {},
    );
    for await (const row of rows) {
      const named = NAMES.map((name) =>
        row.findIndex((it) => it.toLowerCase() === name),
      );
      const isHeader = !named.slice(1).includes(-1);
      columns = isHeader ? named : (columns ?? USUAL);
      if (isHeader) continue;
      const [id = '', fen = '', moves = ''] = columns.map((at) => row[at]);
      if (id.includes('\0')) throw new Error('This is not a text file.');
      try {
        const motifs = themesOf(lineOf(fen, moves));
        if (json) printJson({ id, motifs });
        else print(`${printable(id).padEnd(7)} ${motifs.join(' ') || '-'}`);
      } catch (error) {
        fail(messageOf(error), id.slice(0, 40));
      }
    }
    if (!columns) fail('It is empty: there is no puzzle in it.');
  } catch (error) {
    fail(causeOfFailure(error));
  }
}
