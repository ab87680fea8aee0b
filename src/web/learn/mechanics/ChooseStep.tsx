import type { ChooseTask } from '../../../course/task.ts';
import { Chessboard } from '../../board/Chessboard.tsx';
import { Button } from '../../ui/Button.tsx';
import { StepFrame } from '../StepFrame.tsx';
import type { Run } from '../use-run.ts';

export function ChooseStep({ task, run }: { task: ChooseTask; run: Run }) {
  return (
    <StepFrame
      {...{ task, run }}
      isHalted={run.feedback !== undefined}
      reveal={() => ({
        words: { headline: 'Try this', text: `Choose "${task.answer}".` },
      })}
      board={(shown) => <Chessboard {...shown} />}
    >
      {task.options.map((option) => (
        <Button
          key={option}
          data-option={task.options.length}
          onClick={() => run.report(task.judge(option))}
        >
          {option}
        </Button>
      ))}
    </StepFrame>
  );
}
