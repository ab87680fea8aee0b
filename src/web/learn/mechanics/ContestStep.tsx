import type { Move } from 'adoube/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { type Contest, type PlayTask, ruled } from '../../../course/task.ts';
import { ArenaBoard } from '../../board/ArenaBoard.tsx';
import { playSound } from '../../host/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { StepFrame } from '../StepFrame.tsx';
import { useEngineMove } from '../use-engine-move.ts';
import type { Run } from '../use-run.ts';
import { revealMove } from './reveal-move.ts';

const PAUSE_MS = 300;
const FAILED =
  'The computer could not start thinking. Ask it again, or skip this one.';
const THINKING = { words: { headline: 'Try this', text: 'One moment…' } };

interface Props {
  task: PlayTask;
  contest: Contest;
  run: Run;
}

export function ContestStep({ task, contest, run }: Props) {
  const [{ arena, isOver }, setState] = useState({
    arena: task.arena,
    isOver: false,
  });
  const isWaiting = !isOver && arena.turn !== task.arena.turn;
  // On the learner's turn too, so that the engine is loaded and a hint is ready.
  const { best, hasFailed, askAgain } = useEngineMove(arena, !isOver);

  function move(tried: Move): void {
    const next = arena.play(tried);
    if (!next.ok) {
      run.report(ruled('wrong', next.error, arena.turn));
      return;
    }
    const feedback = contest.judge(next.value);
    setState({ arena: next.value, isOver: feedback !== undefined });
    if (!feedback) playSound('move');
    run.report(feedback);
  }

  const reply = useEffectEvent(move);
  useEffect(() => {
    if (!isWaiting || !best) return;
    const timer = setTimeout(() => reply(best), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, best]);

  function touch(): void {
    if (!isOver) run.report(undefined);
  }

  const { board, lastMove } = arena;
  return (
    <StepFrame
      {...{ task, run }}
      scene={{ board, lastMove }}
      status={hasFailed ? FAILED : contest.news(arena)}
      isHalted={isOver}
      reveal={() => (best && !isWaiting ? revealMove(board, best) : THINKING)}
      board={(shown) => (
        <ArenaBoard
          {...shown}
          arena={arena}
          firstFocus={task.arena.moves()[0]?.from}
          showsDots={!run.isTest}
          onMove={isWaiting || isOver ? undefined : move}
          onTouch={touch}
        />
      )}
    >
      {hasFailed && <Button onClick={askAgain}>Ask again</Button>}
      {arena !== task.arena && <Button onClick={run.retry}>Start again</Button>}
    </StepFrame>
  );
}
