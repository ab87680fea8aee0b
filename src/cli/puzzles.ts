// Checks puzzles in Lichess's CSV format, and names their motifs.

import { pipeline } from 'node:stream';
import { parse } from 'csv-parse';
import { lineOf } from '../course/puzzles/line.ts';
import { CSV, rowReader } from '../course/puzzles/rows.ts';
import { themesOf } from '../tactics/motifs/themes.ts';
import { causeOfFailure, STANDARD_INPUT, textOf } from './input.ts';
import { complain, messageOf, print, printable, printJson } from './output.ts';

export async function puzzles(
  file = STANDARD_INPUT,
  { json = false },
): Promise<void> {
  function fail(error: string, id?: string): void {
    if (json) printJson({ id, error });
    else complain(`${id ?? file}: ${error}`);
    process.exitCode = 1;
  }

  const read = rowReader();
  let isEmpty = true;
  try {
    const rows: AsyncIterable<string[]> = pipeline(
      textOf(file),
      parse(CSV),
      () => {},
    );
    for await (const cells of rows) {
      isEmpty = false;
      const row = read(cells);
      if (!row) continue;
      const { id } = row;
      if (id.includes('\0')) throw new Error('This is not a text file.');
      try {
        const motifs = themesOf(lineOf(row));
        if (json) printJson({ id, motifs });
        else print(`${printable(id).padEnd(7)} ${motifs.join(' ') || '-'}`);
      } catch (error) {
        fail(messageOf(error), id.slice(0, 40));
      }
    }
    if (isEmpty) fail('It is empty: there is no puzzle in it.');
  } catch (error) {
    fail(causeOfFailure(error));
  }
}
