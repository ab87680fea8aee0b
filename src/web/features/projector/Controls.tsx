import {
  ChevronLeft,
  ChevronRight,
  CircleHelp,
  Eye,
  EyeOff,
  MessageCircleQuestion,
  X,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/projector';
import screen from '#words/screen';
import type { Deck } from '../../../teach/slides/deck.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { FullScreenButton } from '../../kit/FullScreenButton.tsx';
import { useFading } from '../../kit/use-screen.ts';
import styles from './Controls.module.css';
import type { Steps } from './use-steps.ts';

const HELPS = [
  'help-next',
  'help-answer',
  'help-screen',
  'help-move',
  'help-draw',
] as const;

function Help({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={say('help')} onClose={onClose}>
      {() =>
        HELPS.map((it) => (
          <p key={it}>
            <b>{say(it).headline}</b> {say(it).text}
          </p>
        ))
      }
    </Dialog>
  );
}

interface Props {
  deck: Deck;
  steps: Steps;
  number: number;
  count: number;
  showsAnswer: boolean;
  /** Each is left out where there is none. */
  toggleAnswer: (() => void) | undefined;
  showWrong: (() => void) | undefined;
  tools: ReactNode;
  /** More things to do with the slide. */
  children: ReactNode;
}

export function Controls(props: Props) {
  const { steps, number, count, showsAnswer, toggleAnswer, showWrong } = props;
  const [, navigate] = useLocation();
  const [isHelping, setHelping] = useState(false);
  return (
    <section
      className={styles.controls}
      aria-label={screen('controls')}
      {...useFading()}
    >
      {props.tools}
      <div className={styles.deeds}>
        {showWrong && (
          <Button
            look="primary"
            icon={MessageCircleQuestion}
            onClick={showWrong}
          >
            {say('show-wrong')}
          </Button>
        )}
        {toggleAnswer && (
          <Button icon={showsAnswer ? EyeOff : Eye} onClick={toggleAnswer}>
            {say(showsAnswer ? 'hide-answer' : 'show-answer')}
          </Button>
        )}
        {props.children}
      </div>
      <div className={styles.way}>
        <IconButton
          icon={X}
          label={screen('leave')}
          onClick={() => navigate(props.deck.back)}
        />
        {(steps.hasBack || steps.hasNext) && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={screen('back')}
              disabled={!steps.hasBack}
              onClick={steps.back}
            />
            <p role="status">
              {count > 1 && say('slide-of', { number, count })}
            </p>
            <IconButton
              icon={ChevronRight}
              label={common('next')}
              disabled={!steps.hasNext}
              onClick={steps.next}
            />
          </>
        )}
        <FullScreenButton />
        <IconButton
          icon={CircleHelp}
          label={say('help')}
          onClick={() => setHelping(true)}
        />
      </div>
      {isHelping && <Help onClose={() => setHelping(false)} />}
    </section>
  );
}
