// A pupil's answer, from their finger to the club.
import { useRef, useState } from 'react';
import type { Poll } from '../../../../club/calls/polls.ts';
import { type ClubError, call } from '../../../host/club.ts';
import { usePause } from '../../../kit/use-pause.ts';

const RETRY_MS = 3000;

interface Latest {
  /** Nothing, while they choose another. */
  readonly answer: string | null;
  readonly trouble?: string;
  readonly isSent?: boolean;
}

export function useSending(poll: Poll, refresh: () => Promise<void>) {
  const [latest, setLatest] = useState<Latest>();
  // One at a time, so that the last answer is the one that counts.
  const queue = useRef(Promise.resolve());

  function send(answer: string): void {
    const sending = { answer };
    const settle = (how: Partial<Latest>) =>
      setLatest((it) => (it === sending ? { answer, ...how } : it));
    setLatest(sending);
    queue.current = queue.current
      .then(() => call('answerPoll', { pollId: poll.id, answer }))
      .then(
        () => settle({ isSent: true }),
        ({ message, kind }: ClubError) => {
          settle({ trouble: message });
          if (kind === 'conflict') void refresh();
        },
      );
  }

  const resend = () => latest?.trouble && latest.answer && send(latest.answer);
  usePause(latest?.trouble && latest, RETRY_MS, resend);

  return {
    ...(latest ?? { answer: poll.answer, isSent: true }),
    send,
    resend,
    change: () => setLatest({ answer: null }),
  };
}

export type Sending = ReturnType<typeof useSending>;
