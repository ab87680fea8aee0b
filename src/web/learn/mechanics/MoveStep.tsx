import type { Move } from 'adoube/rules';
import { useState } from 'react';
import { counted } from '../../../coach/phrases.ts';
import { type MoveTask, ruled, starsLeft } from '../../../course/task.ts';
import { ArenaBoard } from '../../board/ArenaBoard.tsx';
import { playSound } from '../../host/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { StepFrame } from '../StepFrame.tsx';
import type { Run } from '../use-run.ts';
import { revealMove } from './reveal-move.ts';

export function MoveStep({ task, run }: { task: MoveTask; run: Run }) {
  const [{ arena, trail, isOver }, setState] = useState({
    arena: task.arena,
    trail: [] as Move[],
    isOver: false,
  });

  function move(tried: Move): void {
    const next = arena.play(tried);
    if (!next.ok) {
      run.report(ruled('wrong', next.error, arena.turn));
      return;
    }
    const longer = [...trail, tried];
    const feedback = task.judge(next.value, longer);
    setState({
      arena: next.value,
      trail: longer,
      isOver: feedback !== undefined,
    });
    if (!feedback) playSound('move');
    run.report(feedback);
  }

  function touch(): void {
    if (run.isSolved) return;
    if (isOver) run.retry();
    else run.report(undefined);
  }

  const { board, lastMove } = arena;
  const stars = starsLeft(task.stars, trail);
  const status =
    trail.length > 0
      ? `${counted(trail.length, 'move')} so far. Keep going!`
      : undefined;
  return (
    <StepFrame
      {...{ task, run, status }}
      scene={{ board, lastMove, stars }}
      isHalted={isOver}
      reveal={() => revealMove(board, task.solve(arena, trail)[0])}
      board={(shown) => (
        <ArenaBoard
          {...shown}
          arena={arena}
          firstFocus={task.arena.moves()[0]?.from}
          showsDots={!run.isTest}
          onMove={isOver ? undefined : move}
          onTouch={touch}
        />
      )}
    >
      {trail.length > 0 && <Button onClick={run.retry}>Start again</Button>}
    </StepFrame>
  );
}
