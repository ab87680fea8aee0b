// Turns presses and typed moves into what the arbiter is told.

import {
  clockOwner,
  type GameAction,
  judgeMove,
  type Move,
  type PlacedPiece,
  type Role,
  type Square,
} from 'adoube/rules';
import { useState } from 'react';
import { isOrdinary } from '../../analysis/tactics/steps.ts';
import type { Telling } from '../../coach/finding.ts';
import { isMiss } from '../../coach/reason.ts';
import { isWorthPlaying, type Slip } from '../../play/coaching.ts';
import type { HelpUsed } from '../../play/record.ts';
import { personToAct, viewpointOf } from '../../play/seats.ts';
import type { Seated, TableState } from '../../play/table.ts';
import { isAimedAt } from '../board/targets.ts';
import { useSelection } from '../board/use-selection.ts';
import { playSound } from '../host/sound.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import { type Activity, type Question, stillHolding } from './activity.ts';

export type Play = ReturnType<typeof usePlay>;

export function usePlay(table: Seated, state: TableState, showsDots: boolean) {
  const { game, record } = state;
  const { position } = game;
  const color = personToAct(record, game);
  const isYoung = useIsYoung();
  const [kept, setActivity] = useState<Activity>();
  const activity = stillHolding(kept, game);
  const isDeclaring = activity?.kind === 'declaring';

  function submit(action: GameAction): boolean {
    selection.clear();
    const refusal = table.submit(action);
    setActivity(refusal && { kind: 'refused', refusal, on: position });
    if (refusal) playSound('refusal');
    return !refusal;
  }

  function touch(square: Square, to?: Square): void {
    if (!game.terms.touchMove || color !== position.turn) return;
    table.submit({ type: 'touch', color, square, to });
  }

  /** A pawn that lacks only its new piece is asked for it, not refused. */
  function move(tried: Move | string): boolean {
    if (isDeclaring) return submit({ type: 'claim', color, move: tried });
    const judged =
      color === position.turn ? judgeMove(position, tried) : undefined;
    const refusal = judged?.ok === false ? judged.error : undefined;
    const fault =
      refusal && 'to' in refusal && 'piece' in refusal ? refusal : undefined;
    // A typed move touches its pieces too, even if it is then refused.
    if (fault)
      touch(typeof tried === 'string' ? fault.piece.square : tried.from);
    if (typeof tried !== 'string') touch(tried.to);
    if (fault?.kind !== 'promotion-missing') {
      return submit({ type: 'move', move: tried, color });
    }
    const move = { from: fault.piece.square, to: fault.to };
    touch(move.from, move.to);
    setActivity({ kind: 'promoting', move, on: position });
    return true;
  }

  function promote(role: Role | undefined): void {
    if (!role || activity?.kind !== 'promoting') setActivity(undefined);
    else {
      const promotion = role === 'pawn' ? undefined : role;
      submit({ type: 'move', move: { ...activity.move, promotion }, color });
    }
  }

  function onSelect(piece: PlacedPiece): void {
    if (isDeclaring) return;
    setActivity(undefined);
    touch(piece.square);
    const isShown = showsDots && piece.color === color;
    if (isShown && color === position.turn) table.noteHelp?.('dots', color);
  }

  const isTarget = (held: PlacedPiece, piece: PlacedPiece) =>
    held.color === color && isAimedAt(held, piece, position);

  const { board } = position;
  const selection = useSelection({ board, isTarget, onSelect, onMove: move });

  function enter(next: Activity | undefined): void {
    selection.clear();
    setActivity(next);
  }

  function lookAt(ply: number): void {
    const isPast = ply < game.plies.length;
    enter(isPast ? { kind: 'looking-back', ply: Math.max(0, ply) } : undefined);
  }

  function advise(findings: readonly Telling[], help?: HelpUsed['kind']): void {
    if (help) table.noteHelp?.(help, color);
    enter({
      kind: 'advised',
      findings,
      isWarning: help === 'last-move',
      on: position,
    });
  }

  const isLookingBack = activity?.kind === 'looking-back';
  /** A missed chance is asked about on the board as it was. */
  const isPutBack = !!state.slip && isMiss(state.slip.reason);
  const isLive = !isLookingBack && !game.ending && !game.forfeit;
  /** Whose clock the person at the screen may press. */
  const presser = viewpointOf(record) ?? clockOwner(game);

  /** Whoever is shown a missed chance will try to take it, so let them. */
  function pointAt(to: Square, { step, reason }: Slip): void {
    const answered = activity?.kind === 'answered' ? activity : undefined;
    const from = isMiss(reason) && game.terms.takebacks && answered?.touched;
    const tried = (from ? step.before.legalMoves(from) : []).find(
      (it) => it.to === to && isOrdinary(it),
    );
    if (!tried) {
      const square = answered ? answered.square : to;
      enter({ kind: 'answered', square, touched: to, on: position });
    } else if (submit({ type: 'takeback', color }))
      submit({ type: 'move', move: tried, color });
  }

  /** A touch on an old position brings the present one back. */
  function press(square: Square): boolean {
    const displaced = game.displacement?.moves[0]?.to;
    if (!isLive) lookAt(Infinity);
    else if (state.slip) pointAt(square, state.slip);
    else if (displaced === square) submit({ type: 'retract', color });
    else if (game.isAdjusting && board.pieceAt(square)) touch(square);
    else if (!displaced) return selection.press(square);
    return false;
  }

  function pressClock(by = presser): void {
    submit({ type: 'press', color: by });
  }

  return {
    color,
    isYoung,
    presser,
    activity,
    ply: isLookingBack ? activity.ply : game.plies.length - Number(isPutBack),
    /** The computer's reply has overtaken the refusal of a hasty move. */
    wasHasty:
      kept?.kind === 'refused' &&
      !activity &&
      kept.refusal.kind === 'out-of-turn',
    held: isLive ? selection.held : undefined,
    press,
    pressClock,
    drop: selection.drop,
    move,
    promote,
    submit,
    lookAt,
    advise,
    adviseFurther: () =>
      activity?.kind === 'advised' && advise(activity.findings.slice(1)),
    showReason: () => enter({ kind: 'answered', on: position }),
    /** Being talked out of resigning is help; resigning all the same is not. */
    keepPlaying() {
      if (activity?.kind === 'resigning' && isWorthPlaying(record, game))
        table.noteHelp?.('nudge', color);
      enter(undefined);
    },
    ask: (kind?: Question) => enter(kind && { kind }),
    declare: () => enter({ kind: 'declaring', on: position }),
    demonstrate: (step: number, isPlaying = false) =>
      enter({ kind: 'demonstrating', step, isPlaying }),
  };
}
