// The controls by which each mechanic is answered, beside the board itself.

import type { Role } from 'adoube/rules';
import {
  Check,
  Equal,
  type LucideIcon,
  ThumbsDown,
  ThumbsUp,
} from 'lucide-react';
import common from '#words/common';
import say from '#words/runner';
import { isWon, unplaced } from '../../exercise/run/run.ts';
import type { ChooseTask } from '../../exercise/task.ts';
import { tellOption, tellQuestion } from '../../exercise/tell/tell.ts';
import { MoveField } from '../board/MoveField.tsx';
import { PieceBadge } from '../board/PieceIcon.tsx';
import { Button } from '../kit/Button.tsx';
import { ShortField } from '../kit/ShortField.tsx';
import { useIsYoung } from '../storage/use-settings.ts';
import type { Runner } from './use-run.ts';

/** Answers keep to few and even rows, so that they and the board fit on a phone. */
function basisFor(labels: readonly string[]): string {
  const longest = Math.max(...labels.map(({ length }) => length));
  const width = `${Math.min(1 + longest / 2, 6)}em`;
  if (labels.length < 4 || longest <= 7) return width;
  const isThreeAcross = labels.length === 5 && longest <= 18;
  return `max(${isThreeAcross ? 30 : 40}%, ${width})`;
}

/** For a young learner, by the code of an option. */
const ICONS: Readonly<Record<string, LucideIcon>> = {
  ...{ yes: ThumbsUp, safe: ThumbsUp, good: ThumbsUp, legal: ThumbsUp },
  ...{ no: ThumbsDown, unsafe: ThumbsDown, bad: ThumbsDown },
  ...{ even: Equal, level: Equal },
};

function Options({ task, send }: Pick<Runner, 'send'> & { task: ChooseTask }) {
  const labels = task.options.map((it) => tellOption(task, it));
  const isYoung = useIsYoung();
  return task.options.map((answer, i) => (
    <Button
      key={answer}
      look="answer"
      {...(isYoung && { icon: ICONS[answer] })}
      style={{ flexBasis: basisFor(labels) }}
      onClick={() => send({ type: 'answer', answer })}
    >
      {labels[i]}
    </Button>
  ));
}

/** One of each piece that is still to be placed. */
export function trayOf(run: Runner['run']) {
  const tray = run.task.mechanic === 'place' ? run.task.tray : [];
  return tray.filter(({ role }) =>
    unplaced(run).some((it) => it.role === role),
  );
}

interface Props {
  runner: Runner;
  inHand: Role | undefined;
  onPickUp: ((role: Role) => void) | undefined;
}

export function Answers({ runner: { run, send }, inHand, onPickUp }: Props) {
  const { task, attempt } = run;
  const isYoung = useIsYoung();
  switch (task.mechanic) {
    case 'choose':
      return <Options {...{ task, send }} />;
    case 'mark':
      return (
        !task.isSingle && (
          <Button
            look="primary"
            icon={Check}
            disabled={attempt.marked.length === 0}
            onClick={() =>
              send({ type: 'answer', answer: attempt.marked.join(' ') })
            }
          >
            {say('thats-all', { count: attempt.marked.length, isYoung })}
          </Button>
        )
      );
    case 'place':
      return trayOf(run).map((piece) => (
        <Button
          key={piece.role}
          look={piece.role === inHand ? 'primary' : 'answer'}
          aria-label={common('piece-name', piece)}
          aria-pressed={piece.role === inHand}
          title={common('piece-name', piece)}
          data-tight
          onClick={() => onPickUp?.(piece.role)}
        >
          <PieceBadge {...piece} />
        </Button>
      ));
    case 'type': {
      const { ask, spoken = '' } = tellQuestion(task);
      return (
        <ShortField
          isEager
          label={say('answer-label', { ask, spoken })}
          placeholder={say('type-here')}
          action={say('answer')}
          onEnter={(answer) => isWon(send({ type: 'answer', answer }))}
        />
      );
    }
    default:
      return null;
  }
}

/** Whoever typed their last move finds the next field in focus. */
let isTyping = false;

export function putKeyboardDown(): void {
  isTyping = false;
}

export function TypedMove({ run, send }: Runner) {
  function onMove(move: string): boolean {
    isTyping = true;
    return send({ type: 'move', move }).attempt.trail !== run.attempt.trail;
  }
  return <MoveField example="e2e4" isEager={isTyping} onMove={onMove} />;
}
