// An exercise being written: where its teacher stands in it, its changes, and their undoing.
import type { Move, Refusal } from 'adoube/rules';
import { useState } from 'react';
import { readMove } from '../../../../exercise/typed-move.ts';
import {
  choicesAt,
  isPupilsTurn,
  movesIn,
  type Path,
  type Spot,
  spotAt,
} from '../../../../teach/answer.ts';
import type { Warning } from '../../../../teach/checks/check.ts';
import { addLine, type Edit, takeBack } from '../../../../teach/edit.ts';
import { sanIn } from '../../../../teach/san.ts';
import type { OwnItem } from '../../../../teach/set.ts';
import { playSound } from '../../../host/sound.ts';
import { changeItem, type SetTrouble } from '../../../storage/sets.ts';
import { useRecalled, useRemembered } from './use-tab-text.ts';

export type Author = ReturnType<typeof useAuthor>;

/** What the next move is meant to be. */
type Intent = 'right' | 'wrong';

/** It lasts until the teacher does anything else. */
type Notice =
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'more-went' | 'pruned'; readonly count: number }
  | { readonly kind: 'shown'; readonly warning: Warning }
  | { readonly kind: 'drawing' };

interface View {
  readonly path: Path;
  readonly intent?: Intent | undefined;
  readonly notice?: Notice | undefined;
}

/** How things stood before a change, and which field it was typed in. */
interface Past {
  readonly item: OwnItem;
  readonly path: Path;
  readonly field: string | undefined;
}

export function useAuthor(setId: string, item: OwnItem, start: Spot) {
  const name = `${setId}/${item.id}`;
  const recalled = useRecalled(name)?.split(' ') ?? [];
  const [view, setView] = useState<View>({ path: recalled });
  const [past, setPast] = useState<readonly Past[]>([]);
  const [trouble, setTrouble] = useState<SetTrouble>();
  const spot = spotAt(start, view.path);
  const { path, situation } = spot;
  const { intent, notice } = view;
  useRemembered(name, path.join(' '));

  const store = (edit: Edit) => changeItem(setId, item, edit).then(setTrouble);

  /** All that is typed in one field at one go is undone together. */
  function change(edit: Edit, field?: string): void {
    if (!field || field !== past.at(-1)?.field)
      setPast([...past, { item, path, field }]);
    void store(edit);
  }

  function undo(): void {
    const last = past.at(-1);
    if (!last) return;
    setPast(past.slice(0, -1));
    setView({ path: last.path });
    void store(() => last.item);
  }

  function refuse(refusal: Refusal): false {
    setView({ path, intent, notice: { kind: 'refused', refusal } });
    playSound('refusal');
    return false;
  }

  /** A move that is there already is only visited. */
  function play(move: Move): boolean {
    const next = situation.play(move);
    if (!next.ok) return refuse(next.error);
    const { lastMove = move, position } = next.value;
    const san = sanIn(situation, lastMove);
    const known = choicesAt(spot).find((it) => it.san === san);
    const isRight = intent ? intent === 'right' : !!position?.isCheckmate();
    if (!known) change(addLine(path, [san], isRight && isPupilsTurn(spot)));
    setView({ path: known?.path ?? [...path, san] });
    playSound('move');
    return true;
  }

  function type(text: string): boolean {
    const read = readMove(situation, text);
    return read.ok ? play(read.value) : refuse(read.error);
  }

  /** A change that may cost moves, which is then said. */
  function prune(edit: Edit): void {
    const count = movesIn(item.moves) - movesIn(edit(item).moves);
    change(edit);
    setView({ path, ...(count > 0 && { notice: { kind: 'pruned', count } }) });
  }

  function remove(): void {
    const edit = takeBack(path, spot.standing === 'answer');
    const count = movesIn(item.moves) - movesIn(edit(item).moves) - 1;
    change(edit);
    const notice = { kind: 'more-went', count } as const;
    setView({ path: path.slice(0, -1), ...(count > 0 && { notice }) });
  }

  return {
    item,
    start,
    spot,
    intent,
    notice,
    trouble,
    change,
    play,
    type,
    prune,
    remove,
    look: setView,
    undo: past.length > 0 ? undo : undefined,
  };
}
