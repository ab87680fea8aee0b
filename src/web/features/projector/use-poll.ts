// The teacher's side of a poll. The club keeps it, so a reload finds it again.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { POLL_MS } from '../../../club/calls/polls.ts';
import type { Item } from '../../../teach/set.ts';
import { holdLink } from '../../club/link.ts';
import { useAnswer } from '../../club/use-answer.ts';
import { call } from '../../host/club.ts';

interface Ids {
  readonly classId: string;
  readonly pollId: string;
}

/** What does not arrive is no loss: a poll that is not renewed ends by itself. */
const tell = (
  name: 'keepPoll' | 'endPoll' | 'revealPoll',
  asked: Ids & { isClosing?: boolean },
) => call(name, asked).catch(() => undefined);

/** It lasts for as long as its slide is in view. */
function holdPoll(ids: Ids): () => void {
  const keep = () => tell('keepPoll', ids);
  const onHide = () => tell('keepPoll', { ...ids, isClosing: true });
  const timer = setInterval(keep, POLL_MS.renewal);
  addEventListener('pagehide', onHide);
  void keep();
  return () => {
    clearInterval(timer);
    removeEventListener('pagehide', onHide);
    void tell('endPoll', ids);
  };
}

export function usePoll(slide: string) {
  const { answer, error, refresh } = useAnswer('polls', {});
  const classes = answer?.classes ?? [];
  const here = classes.filter(({ poll }) => poll?.slide === slide);
  const asked = here.find(({ poll }) => poll?.isMine) ?? here[0];
  const tally = asked?.poll ?? undefined;
  const [classId, pollId, isMine] = [asked?.id, tally?.id, tally?.isMine];
  const ids = classId && pollId ? { classId, pollId } : undefined;

  const isTeacher = classes.length > 0;
  useEffect(() => (isTeacher ? holdLink() : undefined), [isTeacher]);
  useEffect(
    () =>
      classId && pollId && isMine ? holdPoll({ classId, pollId }) : undefined,
    [classId, pollId, isMine],
  );

  // Nobody is told when a poll runs out.
  const look = useEffectEvent(refresh);
  useEffect(() => {
    const timer = pollId
      ? setInterval(() => look(), POLL_MS.renewal)
      : undefined;
    return () => clearInterval(timer);
  }, [pollId]);

  // Said again after each look at the club, until the club has it.
  const [revealed, setRevealed] = useState<string>();
  useEffect(() => {
    if (classId && tally && tally.id === revealed && !tally.isRevealed)
      void tell('revealPoll', { classId, pollId: tally.id });
  }, [classId, tally, revealed]);

  const inView = useRef<string>(undefined);
  useEffect(() => {
    inView.current = slide;
    return () => {
      inView.current = undefined;
    };
  }, [slide]);

  async function ask(classId: string, item: Item): Promise<void> {
    const { pollId } = await call('startPoll', { classId, slide, item });
    await refresh();
    if (inView.current !== slide) await tell('endPoll', { classId, pollId });
  }

  return {
    classes,
    tally,
    ask,
    isCutOff: !!tally && !!error,
    reveal: () => setRevealed(pollId),
    end: async () => ids && call('endPoll', ids).then(refresh),
  };
}

export type Polling = ReturnType<typeof usePoll>;
