import {
  allowedMoves,
  type Board,
  boardOf,
  type Color,
  type Game,
  type PlacedPiece,
  positionAt,
  type Square,
} from 'adoube/rules';
import { sketchOf } from '../../coach/finding.ts';
import type { TableState } from '../../play/table.ts';
import { Chessboard } from '../board/Chessboard.tsx';
import { drawingOf } from '../board/drawing.ts';
import { PromotionPicker } from '../board/PromotionPicker.tsx';
import { castlesAloneOn } from '../board/targets.ts';
import { useSettings } from '../storage/use-settings.ts';
import { demonstrated, proofOf } from './activity.ts';
import type { ToldRemark } from './remark.ts';
import type { Play } from './use-play.ts';

interface Props {
  state: TableState;
  play: Play;
  remark: ToldRemark;
  orientation: Color;
  showsDots: boolean;
}

function drawingFor(
  { activity }: Play,
  { sketch, tone }: ToldRemark,
  board: Board,
  { game, record }: TableState,
) {
  if (activity?.kind === 'promoting') return sketchOf([], [activity.move]);
  const moves = () => (record.isUnaided ? [] : allowedMoves(game).moves);
  return sketch && drawingOf(sketch, board, tone, moves);
}

function sceneOf({ game, slip }: TableState, { activity, ply }: Play) {
  if (slip && ply === game.plies.length) {
    const { after, move } = slip.step;
    return { position: after, board: after.board, lastMove: move };
  }
  if (activity?.kind === 'demonstrating') {
    const position = demonstrated(game, activity.step);
    return {
      position,
      board: position.board,
      lastMove: proofOf(game)[activity.step - 1],
    };
  }
  const position = positionAt(game, ply);
  const illegal = ply === game.plies.length && game.displacement?.moves[0];
  if (illegal) return { board: boardOf(game), lastMove: illegal };
  return {
    position,
    board: position.board,
    lastMove: game.plies[ply - 1]?.move,
  };
}

function dotsFor(held: PlacedPiece, game: Game): Square[] {
  const alone = castlesAloneOn(held, game.position);
  return allowedMoves(game).moves.flatMap(({ from, to }) => {
    if (from === held.square) return to;
    return (to === held.square && alone) || [];
  });
}

export function GameBoard({
  state,
  play,
  remark,
  orientation,
  showsDots,
}: Props) {
  const { position, board, lastMove } = sceneOf(state, play);
  const { game, record } = state;
  const { held } = play;
  const { hidesCoordinates } = useSettings();
  const hasDots = showsDots && held?.color === play.color;
  const showsCheck = position?.isCheck() && (!record.isUnaided || game.ending);
  return (
    <Chessboard
      {...{ board, orientation, lastMove, hidesCoordinates }}
      selected={held?.square}
      hasTouchMove={game.terms.touchMove}
      dots={hasDots ? dotsFor(held, game) : []}
      check={position && showsCheck ? board.kingOf(position.turn) : undefined}
      drawing={drawingFor(play, remark, board, state)}
      onPress={play.press}
      onDrop={play.drop}
    >
      {play.activity?.kind === 'promoting' && (
        <PromotionPicker
          color={play.color}
          mayStay={game.terms.illegalMoves}
          onChoose={play.promote}
        />
      )}
    </Chessboard>
  );
}
