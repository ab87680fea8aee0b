import { Hand, X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import say from '#words/poll';
import type { Poll } from '../../../../club/calls/polls.ts';
import { type Slide, slideOf } from '../../../../teach/slides/slide.ts';
import { holdLink } from '../../../club/link.ts';
import { useSignal } from '../../../host/signal.ts';
import { isClockInUse } from '../../../host/use-wake-lock.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { profile } from '../../../storage/profile.ts';
import { Asking } from './Asking.tsx';
import styles from './Poll.module.css';
import { Revealed } from './Revealed.tsx';
import { useSending } from './use-sending.ts';

interface Props {
  poll: Poll;
  refresh(): Promise<void>;
}

/** The question stays in view until the item with its answer is ready. */
function useSlide({ item, isRevealed }: Poll) {
  const text = JSON.stringify(item);
  const [ready, setReady] = useState<{ slide: Slide; isRevealed: boolean }>();
  useEffect(() => {
    let isWanted = true;
    slideOf(JSON.parse(text)).then(
      (slide) => isWanted && setReady(slide && { slide, isRevealed }),
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [text, isRevealed]);
  return ready;
}

function Cover(props: { onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const { name } = useSignal(profile);
  useEffect(() => {
    const [element, focused] = [dialog.current, document.activeElement];
    element?.showModal();
    element?.querySelector('h2')?.focus();
    return () => {
      if (focused instanceof HTMLElement)
        focused.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.cover}
      aria-labelledby={heading}
      // A promotion picker inside is a dialog too.
      onClose={({ target }) => target === dialog.current && props.onClose()}
    >
      <header>
        <Hand />
        <h2 id={heading} tabIndex={-1}>
          {name ? say('for-you', { name }) : say('question')}
        </h2>
        <IconButton
          icon={X}
          label={say('put-aside')}
          onClick={() => dialog.current?.close()}
        />
      </header>
      {props.children}
    </dialog>
  );
}

export default function PollOverlay({ poll, refresh }: Props) {
  const ready = useSlide(poll);
  const sending = useSending(poll, refresh);
  const isPlaying = useSignal(isClockInUse);
  /** Put aside, it comes back by itself only with the answer. */
  const [asideAt, setAsideAt] = useState<boolean>();
  useEffect(holdLink, []);
  if (!ready) return null;

  const { slide, isRevealed } = ready;
  const isAside = asideAt === isRevealed || (asideAt === false && !poll.answer);
  if (isPlaying || isAside)
    return (
      <aside
        className={styles.notice}
        data-quiet={isPlaying || undefined}
        aria-label={say('question')}
      >
        {isPlaying ? (
          <p role="status">{say('play-on')}</p>
        ) : (
          <Button icon={Hand} onClick={() => setAsideAt(undefined)}>
            {say('question')}
          </Button>
        )}
      </aside>
    );
  return (
    <Cover onClose={() => setAsideAt(isRevealed)}>
      {isRevealed ? (
        <Revealed slide={slide} answer={poll.answer} />
      ) : (
        <Asking {...{ slide, sending }} />
      )}
    </Cover>
  );
}
