// What the person at the screen is in the middle of doing.
import {
  type Game,
  type GameAction,
  judgeMove,
  type Move,
  type PlacedPiece,
  type Position,
  type Refusal,
  type Role,
  type Square,
} from 'adoube/rules';
import { useState } from 'react';
import { personToAct } from '../../play/seats.ts';
import type { Table, TableState } from '../../play/table.ts';
import { isAimedAt } from '../board/targets.ts';
import { useSelection } from '../board/use-selection.ts';
import { playSound } from '../host/sound.ts';
import type { Settings } from '../storage/profile.ts';

export type Play = ReturnType<typeof usePlay>;

/** At most one of these holds at a time, until the person's next action. */
type Moment =
  | {
      readonly kind: 'refused';
      readonly refusal: Refusal;
      readonly on: Position;
    }
  | { readonly kind: 'promoting'; readonly move: Move; readonly on: Position }
  | { readonly kind: 'looking-at-attacks'; readonly on: Position }
  | { readonly kind: 'looking-back'; readonly ply: number }
  | { readonly kind: Question };

/** Asked before resigning, and before one of two people offers a draw. */
type Question = 'resigning' | 'offering';

/** The moment, unless the game has moved on and left it behind. */
function stillHolding(moment: Moment | undefined, game: Game) {
  if (moment?.kind === 'looking-back') {
    return moment.ply < game.plies.length ? moment : undefined;
  }
  const isStale = moment && 'on' in moment && moment.on !== game.position;
  return isStale || game.ending ? undefined : moment;
}

export function usePlay(table: Table, state: TableState, settings: Settings) {
  const { game, record } = state;
  const { position } = game;
  const color = personToAct(record, game);
  const [kept, setMoment] = useState<Moment>();
  const moment = stillHolding(kept, game);

  function submit(action: GameAction): boolean {
    selection.clear();
    const refusal = table.submit(action);
    setMoment(refusal && { kind: 'refused', refusal, on: position });
    if (refusal) playSound('refusal');
    return !refusal;
  }

  /** A pawn that lacks only its new piece is asked for it, not refused. */
  function move(tried: Move | string): boolean {
    const judged = color === position.turn && judgeMove(position, tried);
    if (!judged || judged.ok || judged.error.kind !== 'promotion-missing') {
      return submit({ type: 'move', move: tried, color });
    }
    const { piece, to } = judged.error;
    setMoment({
      kind: 'promoting',
      move: { from: piece.square, to },
      on: position,
    });
    return true;
  }

  function promote(promotion: Role | undefined): void {
    if (promotion && moment?.kind === 'promoting') {
      move({ ...moment.move, promotion });
    } else setMoment(undefined);
  }

  function onSelect(piece: PlacedPiece): void {
    setMoment(undefined);
    const isShown = settings.dots && piece.color === color;
    if (isShown && color === position.turn) table.noteHelp('dots', color);
  }

  const isTarget = (held: PlacedPiece, piece: PlacedPiece) =>
    held.color === color && isAimedAt(held, piece, position);

  const { board } = position;
  const selection = useSelection({ board, isTarget, onSelect, onMove: move });

  function lookAt(ply: number): void {
    selection.clear();
    const isPast = ply < game.plies.length;
    setMoment(
      isPast ? { kind: 'looking-back', ply: Math.max(0, ply) } : undefined,
    );
  }

  function lookAtAttacks(): void {
    selection.clear();
    table.noteHelp('last-move', color);
    setMoment({ kind: 'looking-at-attacks', on: position });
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
    /** The computer's reply has overtaken the refusal of a hasty move. */
    wasHasty:
      kept?.kind === 'refused' &&
      !moment &&
      kept.refusal.kind === 'out-of-turn',
    held: isLive ? selection.held : undefined,
    press,
    drop: selection.drop,
    move,
    promote,
    submit,
    lookAt,
    lookAtAttacks,
    ask: (kind?: Question) => setMoment(kind && { kind }),
  };
}
