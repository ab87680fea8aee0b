// The games in the files that a command is given.
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { type PgnGame, PgnReader } from 'adoube/rules';
import { causeOfFailure, STANDARD_INPUT, textOf } from './input.ts';
import { complain, jsonLine } from './output.ts';
import { progressBar } from './progress-bar.ts';

/** Gives what is to be printed for one game, the `number`th of its file. */
export type Describe = (
  game: PgnGame,
  file: string,
  number: number,
) => string | Promise<string>;

/** A smaller file is read before a progress bar could be. */
const LONG_BYTES = 20e6;
const WRITE_AT = 65_536;

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function readFile(file: string, describe: Describe): Promise<void> {
  const size = file === STANDARD_INPUT ? 0 : (await stat(file)).size;
  // On one terminal, the bar and the output would write over each other.
  const bar =
    size > LONG_BYTES && !process.stdout.isTTY
      ? await progressBar(size)
      : undefined;
  const reader = new PgnReader();
  let [number, read] = [0, 0];

  async function tell(games: Iterable<PgnGame>): Promise<void> {
    let text = '';
    for (const game of games) {
      if (game.errors.length > 0) process.exitCode = 1;
      const described = describe(game, file, ++number);
      // What was slow to come is written at once.
      const isQuick = typeof described === 'string';
      text += isQuick ? described : await described;
      if (isQuick && text.length < WRITE_AT) continue;
      await write(text);
      text = '';
    }
    if (text) await write(text);
  }

  for await (const chunk of textOf(file)) {
    await tell(reader.push(chunk));
    read += chunk.length;
    bar?.update(read);
    if (reader.hasGivenUp) break;
  }
  await tell(reader.end());
  bar?.stop();
  if (number === 0) throw new Error('It is empty: there is no game in it.');
}

/** A file that cannot be read is reported, and never costs the next. */
export async function forEachGame(
  files: string[],
  json: boolean,
  describe: Describe,
): Promise<void> {
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    await readFile(file, describe).catch(async (failure) => {
      const error = causeOfFailure(failure);
      if (json) await write(jsonLine({ file, error }));
      else complain(`${file}: ${error}`);
      process.exitCode = 1;
    });
  }
}
