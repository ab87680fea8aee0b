import type { Color, Move, Shape, ShapeColor } from 'adoube/rules';
import type { ReactNode } from 'react';
import { sketchOf } from '../../../coach/finding.ts';
import { positionSituation } from '../../../exercise/situation.ts';
import { commentIn, notesAt, toggleShape } from '../../../study/notes.ts';
import { moveAt } from '../../../study/place.ts';
import { drawingOf } from '../../board/drawing.ts';
import { PlayableBoard } from '../../board/PlayableBoard.tsx';
import { usePen } from '../../board/use-pen.ts';
import { useSettings } from '../../storage/use-settings.ts';
import type { Analysis } from './use-analysis.ts';

interface Props {
  analysis: Analysis;
  orientation: Color;
  /** While it is held, the board is drawn on and not played on. */
  pen: ShapeColor | undefined;
  /** The engine's choice. */
  best: Move | undefined;
  children: ReactNode;
}

export function AnalysisBoard({
  analysis,
  orientation,
  pen,
  best,
  children,
}: Props) {
  const { study, position, refusal } = analysis;
  const { dots, hidesCoordinates } = useSettings();
  const { anchor, press, gestures } = usePen(pen, (shape: Shape) =>
    analysis.change(toggleShape(study, shape)),
  );
  const { shapes } = commentIn(notesAt(study).comments);
  const drawing = refusal
    ? drawingOf(refusal, position.board, 'refusal', () => position.legalMoves())
    : { ...sketchOf([]), shapes, advice: best };
  return (
    <div {...gestures}>
      <PlayableBoard
        situation={positionSituation(
          position,
          moveAt(study.tree, study.place)?.move,
        )}
        {...{ orientation, drawing, hidesCoordinates }}
        showsDots={dots && !pen}
        onMove={analysis.move}
        {...(pen && { onPress: press, selected: anchor })}
      >
        {children}
      </PlayableBoard>
    </div>
  );
}
