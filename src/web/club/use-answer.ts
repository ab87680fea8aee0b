import { useEffect, useRef, useState } from 'react';
import type { Answers } from '../../club/answers.ts';
import type { Asked, Call } from '../../club/calls.ts';
import { type ClubError, call } from '../host/club.ts';
import { useSignal } from '../host/signal.ts';
import { membership } from '../storage/membership.ts';
import { onNews, SETTLE_MS } from './link.ts';

interface Answered<T> {
  /** The latest, which outlasts a failure. */
  readonly answer?: T | undefined;
  readonly error?: ClubError | undefined;
}

/**
 * Asks again whenever the club says that something has changed. Nothing is
 * asked without `asked`, or while nobody is signed in. While the `subject` is
 * the same, the answer to one question stays until the next has its own.
 */
export function useAnswer<C extends Call>(
  name: C,
  asked: Asked<C> | undefined,
  subject?: string,
) {
  const token = useSignal(membership)?.token;
  const question = asked && JSON.stringify(asked);
  const key = `${token} ${name} ${subject ?? question}`;
  const [kept, keep] = useState<{ key: string; it: Answered<Answers[C]> }>();
  const asking = useRef<() => Promise<void>>(undefined);

  useEffect(() => {
    if (!token || !question) return;
    const body = JSON.parse(question);
    let [turns, shown] = [0, 0];
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(): Promise<void> {
      const turn = ++turns;
      clearTimeout(timer);
      timer = undefined;
      const next = await call(name, body, token).then(
        (answer) => ({ answer, error: undefined }),
        (error: ClubError) => ({ error }),
      );
      if (turn < shown) return;
      shown = turn;
      keep((last) => ({
        key,
        it: { ...(last?.key === key && last.it), ...next },
      }));
    }
    asking.current = ask;
    void ask();
    const unlisten = onNews(({ type }) => {
      if (type === 'changed' || type === 'open')
        timer ??= setTimeout(ask, SETTLE_MS);
    });
    return () => {
      unlisten();
      clearTimeout(timer);
      asking.current = undefined;
      shown = Infinity;
    };
  }, [key, token, name, question]);

  const answered: Answered<Answers[C]> = kept?.key === key ? kept.it : {};
  return { ...answered, refresh: async () => asking.current?.() };
}
