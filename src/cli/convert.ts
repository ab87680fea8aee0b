import { makeFen, makePgn, type PgnGame } from 'adoube/rules';
import { drawProblem } from './draw.ts';
import { forEachGame } from './games.ts';
import { jsonLine } from './output.ts';

interface Options {
  readonly to: 'pgn' | 'fen';
  readonly json?: boolean;
}

/** A comment may hold line ends and tabs, but nothing that steers a terminal. */
const safe = (text: string): string =>
  text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

function converted(game: PgnGame, to: Options['to']): string | undefined {
  if (to === 'fen') return game.position && `${makeFen(game.position)}\n`;
  const tree = game.tree();
  return tree && makePgn(tree);
}

export function convert(
  files: string[],
  { to, json = false }: Options,
): Promise<void> {
  return forEachGame(files, json, (game, file, number) => {
    const text = converted(game, to);
    if (json) {
      const error = game.errors[0]?.message;
      return jsonLine({ file, game: number, [to]: text?.trimEnd(), error });
    }
    for (const problem of game.problems())
      process.stderr.write(drawProblem(file, problem));
    return to === 'pgn' ? safe(text ?? '') : (text ?? '');
  });
}
