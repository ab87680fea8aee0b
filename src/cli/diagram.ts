import stylesheet from '@lichess-org/chessground/assets/chessground.cburnett.css?raw';
import { makeFen } from 'adoube/rules';
import { picturesIn } from '../diagram/pictures.ts';
import { drawDiagram } from '../diagram/svg.ts';
import { type FenOptions, readFens } from './fens.ts';
import { print, printJson } from './output.ts';

/** The same pictures as on the app's board. */
const pictureOf = picturesIn(stylesheet);

export async function diagram(
  fen: string[],
  options: FenOptions & { flip?: boolean },
): Promise<void> {
  const orientation = options.flip ? 'black' : 'white';
  for await (const { position } of readFens(fen, options)) {
    const svg = drawDiagram(position.board, { orientation, pictureOf });
    if (options.json) printJson({ fen: makeFen(position), svg });
    else print(svg);
  }
}
