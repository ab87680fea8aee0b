import {
  explain,
  judgeMove,
  type Move,
  type MoveRefusal,
  makeSan,
  makeUci,
  type Position,
} from 'adoube/rules';
import { drawBoard, drawRuling } from './draw.ts';
import { type FenOptions, readFen } from './fens.ts';
import { paint, print, printJson } from './output.ts';

function allow(position: Position, move: Move, { json }: FenOptions): void {
  const san = makeSan(position, move);
  const message = `${san} is legal.`;
  if (json) {
    const squares = [move.from, move.to];
    const uci = makeUci(position, move);
    printJson({ legal: true, article: '3.10.1', squares, message, san, uci });
  } else print(paint.green(message));
}

function refuse(
  { board, turn }: Position,
  refusal: MoveRefusal,
  { json }: FenOptions,
): void {
  process.exitCode = 1;
  if (json) {
    const { kind, article, squares, crosses, arrows } = refusal;
    const { message } = explain(refusal, turn);
    printJson({
      legal: false,
      article,
      squares,
      message,
      kind,
      crosses,
      arrows,
    });
  } else print(`${drawBoard(board, refusal)}\n\n${drawRuling(refusal, turn)}`);
}

export function why(fen: string, move: string, options: FenOptions): void {
  const position = readFen(fen, options)?.position;
  if (!position) return;
  const judged = judgeMove(position, move);
  if (judged.ok) allow(position, judged.value, options);
  else refuse(position, judged.error, options);
}
