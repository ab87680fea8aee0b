import { type Board, type Color, type Game, positionAt } from 'adoube/rules';
import { sketchOf } from '../../coach/finding.ts';
import { Chessboard } from '../board/Chessboard.tsx';
import { drawingOf } from '../board/drawing.ts';
import { PromotionPicker } from '../board/PromotionPicker.tsx';
import type { Remark } from './remarks.ts';
import type { Play } from './use-play.ts';

interface Props {
  game: Game;
  play: Play;
  remark: Remark;
  orientation: Color;
  showsDots: boolean;
}

function drawingFor({ moment }: Play, { sketch, tone }: Remark, board: Board) {
  if (moment?.kind === 'promoting') return sketchOf([], [moment.move]);
  return sketch && drawingOf(sketch, board, tone);
}

export function GameBoard({
  game,
  play,
  remark,
  orientation,
  showsDots,
}: Props) {
  const position = positionAt(game, play.ply);
  const { board, turn } = position;
  const { held } = play;
  const last = game.plies[play.ply - 1]?.move;
  const hasDots = showsDots && held?.color === play.color;
  const moves = hasDots ? position.legalMoves(held.square) : [];
  return (
    <Chessboard
      board={board}
      orientation={orientation}
      selected={held?.square}
      dots={moves.map(({ to }) => to)}
      lastMove={last}
      check={position.isCheck() ? board.kingOf(turn) : undefined}
      drawing={drawingFor(play, remark, board)}
      onPress={play.press}
      onDrop={play.drop}
    >
      {play.moment?.kind === 'promoting' && (
        <PromotionPicker color={turn} onChoose={play.promote} />
      )}
    </Chessboard>
  );
}
