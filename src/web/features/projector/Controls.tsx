import {
  ChevronLeft,
  ChevronRight,
  CircleHelp,
  Eye,
  EyeOff,
  Maximize,
  MessageCircleQuestion,
  Minimize,
  X,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/projector';
import type { Deck } from '../../../teach/slides/deck.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import styles from './Controls.module.css';
import { fillScreen, useFading, useIsFullScreen } from './use-screen.ts';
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
  const isFull = useIsFullScreen();
  return (
    <section
      className={styles.controls}
      aria-label={say('controls')}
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
          label={say('leave')}
          onClick={() => navigate(props.deck.back)}
        />
        {(steps.hasBack || steps.hasNext) && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={say('back')}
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
        {document.fullscreenEnabled && (
          <IconButton
            icon={isFull ? Minimize : Maximize}
            label={say(isFull ? 'leave-full-screen' : 'full-screen')}
            onClick={() => fillScreen(!isFull)}
          />
        )}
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
