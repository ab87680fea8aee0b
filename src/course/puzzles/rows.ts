// The rows of a CSV in Lichess's format, as csv-parse hands them over.

export const CSV = {
  delimiter: [',', ';', '\t'],
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
  skip_empty_lines: true,
  trim: true,
  max_record_size: 100_000,
};

export interface Row {
  readonly id: string;
  readonly fen: string;
  readonly moves: readonly string[];
  readonly rating: string;
  readonly themes: readonly string[];
  readonly alsoRight: readonly string[];
}

const NAMES = ['puzzleid', 'fen', 'moves', 'rating', 'themes', 'alsoright'];
/** Without a header, the columns are in Lichess's order. */
const USUAL = [0, 1, 2, 3, 7];

const wordsIn = (cell = '') => cell.match(/\S+/g) ?? [];

/** Gives nothing for a header, but reads the rows after it by its names. */
export function rowReader(): (cells: readonly string[]) => Row | undefined {
  let columns = USUAL;
  return (cells) => {
    const columnOf = (name: string) =>
      cells.findIndex(
        (it) => it.length === name.length && it.toLowerCase() === name,
      );
    if (columnOf('fen') >= 0 && columnOf('moves') >= 0) {
      columns = NAMES.map(columnOf);
      return undefined;
    }
    const [id = '', fen = '', moves, rating = '', themes, alsoRight] =
      columns.map((at) => cells[at]);
    return {
      id,
      fen,
      rating,
      moves: wordsIn(moves),
      themes: wordsIn(themes),
      alsoRight: wordsIn(alsoRight),
    };
  };
}
