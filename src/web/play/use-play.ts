// What the person at the screen is in the middle of doing.
import {
  type GameAction,
  judgeMove,
  type Move,
  type PlacedPiece,
  type Refusal,
  type Role,
  type Square,
} from 'adoube/rules';
import { personToAct } from '../../play/seats.ts';
import type { Table, TableState } from '../../play/table.ts';
import { useSelection } from '../board/use-selection.ts';
import { playSound } from '../host/sound.ts';
import type { Settings } from '../storage/profile.ts';
import { useUntilChanged } from './use-until-changed.ts';

export type Play = ReturnType<typeof usePlay>;

/** At most one of these holds at a time, and none outlasts the next event. */
type Moment =
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'promoting'; readonly move: Move }
  | { readonly kind: 'looking-back'; readonly ply: number };

export function usePlay(table: Table, state: TableState, settings: Settings) {
  const { game, record } = state;
  const { position } = game;
  const color = personToAct(record, game);
  const [moment, setMoment] = useUntilChanged<Moment>(game.log.length);
  const [isResigning, setResigning] = useUntilChanged<boolean>(game.ending);

  function submit(action: GameAction): boolean {
    selection.clear();
    setResigning();
    const refusal = table.submit(action);
    setMoment(refusal && { kind: 'refused', refusal });
    if (refusal && settings.sound) playSound('refusal');
    return !refusal;
  }

  /** A pawn that lacks only its new piece is asked for it, not refused. */
  function move(tried: Move | string): boolean {
    const judged = color === position.turn && judgeMove(position, tried);
    if (!judged || judged.ok || judged.error.kind !== 'promotion-missing') {
      return submit({ type: 'move', move: tried, color });
    }
    const { piece, to } = judged.error;
    setMoment({ kind: 'promoting', move: { from: piece.square, to } });
    return true;
  }

  function promote(promotion: Role | undefined): void {
    if (promotion && moment?.kind === 'promoting') {
      move({ ...moment.move, promotion });
    } else setMoment();
  }

  function onSelect(piece: PlacedPiece): void {
    setMoment();
    setResigning();
    const isShown = settings.dots && piece.color === color;
    if (isShown && color === position.turn) table.noteHelp('dots', color);
  }

  // A second piece of one's own is a change of mind, unless it is castling.
  const isTarget = (held: PlacedPiece, piece: PlacedPiece) =>
    held.color === color &&
    (piece.color !== color ||
      position.isLegal({ from: held.square, to: piece.square }));

  const { board } = position;
  const selection = useSelection({ board, isTarget, onSelect, onMove: move });

  function lookAt(ply: number): void {
    selection.clear();
    setResigning();
    const isPast = ply < game.plies.length;
    setMoment(
      isPast ? { kind: 'looking-back', ply: Math.max(0, ply) } : undefined,
    );
  }

  const isLookingBack = moment?.kind === 'looking-back';
  const ply = isLookingBack ? moment.ply : game.plies.length;
  const isLive = !isLookingBack && !game.ending;

  /** A touch on an old position brings the present one back. */
  function press(square: Square): boolean {
    if (isLive) return selection.press(square);
    lookAt(Infinity);
    return false;
  }

  return {
    color,
    moment,
    ply,
    isResigning: isResigning === true,
    held: isLive ? selection.held : undefined,
    press,
    drop: selection.drop,
    move,
    promote,
    submit,
    lookAt,
    setResigning,
  };
}
