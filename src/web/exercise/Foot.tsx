// The one row of buttons at the foot of an exercise.
import {
  BookOpen,
  Eye,
  Lightbulb,
  type LucideIcon,
  Repeat,
  RotateCcw,
  SkipForward,
} from 'lucide-react';
import type { ReactNode } from 'react';
import common from '#words/common';
import say from '#words/runner';
import { canAnswer, isWon, rungsOf } from '../../exercise/run/run.ts';
import { Button, LinkButton } from '../kit/Button.tsx';
import { Onward } from '../kit/Onward.tsx';
import { lessonPath } from '../routes.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import styles from './Foot.module.css';
import type { Runner } from './use-run.ts';

export interface FootProps {
  runner: Runner;
  /** Gives "Next" and "Skip". */
  onNext?(): void;
  /** In place of "Try again", "Start again" and "Next". */
  buttons?: ReactNode;
  /** Beside the hint. */
  helps?: ReactNode;
  /** Plays a verdict's line again. */
  rewind?: (() => void) | undefined;
  /** The id of a lesson to offer. */
  lesson?: string | undefined;
}

interface MinorProps {
  icon: LucideIcon;
  disabled?: boolean;
  onClick(): void;
  children: string;
}

/** Where the row is short, its icon stands alone. */
export function MinorButton(props: MinorProps) {
  return <Button data-minor title={props.children} {...props} />;
}

/** A young learner sees each button's picture alone. */
export function FootRow({ children }: { children: ReactNode }) {
  return (
    <div className={styles.foot} data-young={useIsYoung() || undefined}>
      {children}
    </div>
  );
}

function UsualButtons({ runner: { run, send, leave }, onNext }: FootProps) {
  const retry = { icon: RotateCcw, onClick: () => send({ type: 'retry' }) };
  if (isWon(run)) {
    return (
      <>
        {run.verdict?.outcome === 'long-way' && (
          <Button {...retry}>{common('try-again')}</Button>
        )}
        {onNext && (
          <Onward onClick={() => leave(onNext)}>{common('next')}</Onward>
        )}
      </>
    );
  }
  if (run.isHalted) return <Onward {...retry}>{common('try-again')}</Onward>;
  if (run.attempt.trail.length === 0 || run.terms.isGraded) return null;
  return (
    <MinorButton icon={RotateCcw} onClick={() => send({ type: 'restart' })}>
      {common('start-again')}
    </MinorButton>
  );
}

function Hints({ run, send }: Runner) {
  if (run.terms.hints === 'none' || run.isHalted) return null;
  const { hints } = run.account;
  const last = rungsOf(run);
  const next = Math.min(hints + 1, last - 1);
  const asking = (rung: number) => ({
    'data-help': true,
    disabled: !canAnswer(run),
    onClick: () => send({ type: 'hint', rung }),
  });
  return (
    <>
      <Button icon={Lightbulb} {...asking(next)}>
        {common(hints > 0 && next > hints ? 'another-hint' : 'hint')}
      </Button>
      <Button icon={Eye} {...asking(last)}>
        {common('show-me')}
      </Button>
    </>
  );
}

export function Foot(props: FootProps) {
  const { runner, onNext, rewind, lesson } = props;
  const { run, leave } = runner;
  return (
    <FootRow>
      <Hints {...runner} />
      {rewind && (
        <MinorButton icon={Repeat} onClick={rewind}>
          {say('watch-again')}
        </MinorButton>
      )}
      {lesson && (
        <LinkButton icon={BookOpen} href={lessonPath(lesson)}>
          {say('see-lesson')}
        </LinkButton>
      )}
      {props.buttons ?? <UsualButtons {...props} />}
      {!isWon(run) && props.helps}
      {!isWon(run) && onNext && (
        <MinorButton
          icon={SkipForward}
          disabled={!run.isSeen}
          onClick={() => leave(onNext)}
        >
          {common('skip')}
        </MinorButton>
      )}
    </FootRow>
  );
}
