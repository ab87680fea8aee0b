import {
  ChevronFirst,
  ChevronLeft,
  ChevronRight,
  PenLine,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import checks from '#words/answer-checks';
import say from '#words/authoring';
import common from '#words/common';
import kit from '#words/kit';
import { sketchOf } from '../../../../coach/finding.ts';
import { sketchNote } from '../../../../exercise/puzzles/line-task.ts';
import { positionSituation } from '../../../../exercise/situation.ts';
import { choicesAt, type Path } from '../../../../teach/answer.ts';
import { tellWarning } from '../../../../teach/checks/tell-warning.ts';
import { toggleMark } from '../../../../teach/edit.ts';
import { markFor } from '../../../../teach/set.ts';
import { drawingOf } from '../../../board/drawing.ts';
import { PlayableBoard } from '../../../board/PlayableBoard.tsx';
import { usePen } from '../../../board/use-pen.ts';
import { IconButton } from '../../../kit/Button.tsx';
import { isTaken, useKey } from '../../../kit/use-key.ts';
import styles from './Edit.module.css';
import type { Author } from './use-author.ts';

/** The board takes no focus from a finger, so a tablet's keyboard would stay up. */
function stopTyping(): void {
  const field = document.activeElement;
  if (field instanceof HTMLTextAreaElement) field.blur();
}

export function AnswerBoard({ start, spot, notice, ...author }: Author) {
  const { path, situation, note } = spot;
  const orientation = start.situation.turn;
  const isDrawing = notice?.kind === 'drawing';
  const { anchor, press, gestures } = usePen(
    isDrawing ? 'green' : undefined,
    (shape) => author.change(toggleMark(path, markFor(shape))),
  );

  if (notice?.kind === 'shown') {
    const told = tellWarning(notice.warning, String);
    const shapes = [{ ...told.advice, color: 'blue' }] as const;
    return (
      <div>
        <PlayableBoard
          situation={positionSituation(told.position, told.lastMove)}
          orientation={orientation}
          drawing={{ ...told.sketch, tone: 'caution', shapes }}
          onTouch={() => author.look({ path })}
        />
      </div>
    );
  }
  const drawing =
    notice?.kind === 'refused'
      ? drawingOf(notice.refusal, situation.board, 'refusal', situation.moves)
      : (sketchNote(note) ?? sketchOf([]));
  return (
    <div {...gestures}>
      <PlayableBoard
        {...{ situation, orientation, drawing }}
        showsDots={!isDrawing}
        onMove={author.play}
        onTouch={stopTyping}
        {...(isDrawing && { onPress: press, selected: anchor })}
      />
    </div>
  );
}

interface BarProps {
  author: Author;
  /** How many warnings wait further down. */
  alarms: number;
  onAlarm(): void;
}

export function BoardBar({ author, alarms, onAlarm }: BarProps) {
  const { spot, notice, look, undo } = author;
  const { path } = spot;
  const to = (path: Path | false | undefined) =>
    path ? () => look({ path }) : undefined;
  const first = to(path.length > 0 && []);
  const back = to(path.length > 0 && path.slice(0, -1));
  const forward = to(choicesAt(spot)[0]?.path);
  useKey((event) => {
    const step = { ArrowLeft: back, ArrowRight: forward }[event.key];
    if (!isTaken(event)) step?.();
  });
  const doing = (onClick?: () => void) => ({ onClick, disabled: !onClick });
  const isDrawing = notice?.kind === 'drawing';
  return (
    <div className={styles.bar}>
      <IconButton
        icon={ChevronFirst}
        label={kit('first-position')}
        {...doing(first)}
      />
      <IconButton
        icon={ChevronLeft}
        label={kit('previous-move')}
        {...doing(back)}
      />
      <IconButton
        icon={ChevronRight}
        label={kit('next-move')}
        {...doing(forward)}
      />
      <IconButton
        icon={PenLine}
        label={say('draw')}
        aria-pressed={isDrawing}
        onClick={() =>
          look(isDrawing ? { path } : { path, notice: { kind: 'drawing' } })
        }
      />
      <IconButton icon={Undo2} label={common('undo')} {...doing(undo)} />
      <IconButton
        icon={TriangleAlert}
        label={checks('warnings', { count: alarms })}
        data-alarms={alarms}
        onClick={onAlarm}
      />
    </div>
  );
}
