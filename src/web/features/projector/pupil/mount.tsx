// A poll has a root of its own, over whatever page is open, which it never disturbs.
import {
  lazy,
  StrictMode,
  Suspense,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { createRoot } from 'react-dom/client';
import type { Poll } from '../../../../club/calls/polls.ts';
import { onNews } from '../../../club/link.ts';
import { useAnswer } from '../../../club/use-answer.ts';
import { useSignal } from '../../../host/signal.ts';
import { usePause } from '../../../kit/use-pause.ts';
import { membership } from '../../../storage/membership.ts';

const Nothing = () => null;

// If it cannot be fetched, the pupil's own work goes on.
const PollOverlay = lazy(() =>
  import('./PollOverlay.tsx').catch(() => ({ default: Nothing })),
);

function PollWatch() {
  const { answer, error, refresh } = useAnswer('poll', {});
  const poll = answer?.poll;
  const look = useEffectEvent(refresh);
  useEffect(() => onNews(({ type }) => type === 'poll' && look()), []);

  // Nobody is told when a poll runs out, and the club may be out of reach by then.
  const [overdue, setOverdue] = useState<Poll | null>();
  usePause(poll, poll?.endsIn ?? 0, () => {
    setOverdue(poll);
    void refresh();
  });
  if (!poll || (overdue === poll && error)) return null;
  return (
    <Suspense>
      <PollOverlay key={poll.id} {...{ poll, refresh }} />
    </Suspense>
  );
}

function ForMember() {
  const token = useSignal(membership)?.token;
  return token && <PollWatch key={token} />;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <ForMember />
  </StrictMode>,
);
