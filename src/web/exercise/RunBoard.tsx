import type { Move, Piece, Square } from 'adoube/rules';
import { canAnswer } from '../../exercise/run/run.ts';
import { Chessboard, type ChessboardProps } from '../board/Chessboard.tsx';
import { PlayableBoard } from '../board/PlayableBoard.tsx';
import { putKeyboardDown } from './Answers.tsx';
import type { Runner } from './use-run.ts';

interface BoardProps extends ChessboardProps {
  runner: Runner;
  inHand: Piece | undefined;
  showsDots: boolean;
}

/** The board, which takes whatever presses the task has a use for. */
export function RunBoard({ runner, inHand, showsDots, ...shown }: BoardProps) {
  const { run, send } = runner;
  const { task, situation, attempt } = run;

  function onPress(square: Square): boolean {
    if (inHand) send({ type: 'place', piece: { ...inHand, square } });
    else send({ type: 'mark', square });
    return false;
  }

  function onMove(move: Move): void {
    putKeyboardDown();
    send({ type: 'move', move });
  }

  if (task.mechanic === 'choose' || task.mechanic === 'type')
    return <Chessboard {...shown} />;
  if (!situation || !('situation' in task)) {
    const firstFocus = task.scene.sketch?.squares[0];
    return (
      <Chessboard
        marked={attempt.marked}
        {...{ ...shown, firstFocus, onPress }}
      />
    );
  }
  const isLive = shown.board === situation.board;
  return (
    <PlayableBoard
      {...{ ...shown, situation, showsDots }}
      {...(!isLive && { check: undefined })}
      firstFocus={task.situation.moves()[0]?.from}
      onMove={canAnswer(run) ? onMove : undefined}
      onTouch={() => send({ type: 'touch' })}
    />
  );
}
