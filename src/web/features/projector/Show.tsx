import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import {
  type Deck,
  type Opened,
  openSlide,
} from '../../../teach/slides/deck.ts';
import { useWakeLock } from '../../host/use-wake-lock.ts';
import { Title } from '../../kit/Title.tsx';
import { useRoom } from '../../kit/use-room.ts';
import { SlideScreen } from './SlideScreen.tsx';

/** The page never scrolls, so the board gets the scrollbar's room too. */
function dropGutter(): () => void {
  const { style } = document.documentElement;
  style.setProperty('scrollbar-gutter', 'auto');
  return () => style.removeProperty('scrollbar-gutter');
}

/** The address has the slide's number. A slide stays until the next is ready. */
export function Show(deck: Deck) {
  const [query, setQuery] = useSearchParams();
  const count = Math.max(1, deck.items.length);
  const asked = Math.trunc(Number(query.get('slide'))) || 1;
  const number = Math.min(count, Math.max(1, asked));
  const item = deck.items[number - 1];
  const [shown, setShown] = useState<{ number: number; slide: Opened }>();
  useRoom('alone');
  useWakeLock(true);
  useEffect(dropGutter, []);

  useEffect(() => {
    let isWanted = true;
    void openSlide(item).then(
      (slide) => isWanted && setShown({ number, slide }),
    );
    return () => {
      isWanted = false;
    };
  }, [item, number]);

  function turnTo(to: number): void {
    const next = new URLSearchParams(query);
    next.set('slide', String(to));
    if (to !== number) setQuery(next, { replace: true });
  }

  return (
    <>
      <Title hidden>{deck.title}</Title>
      {shown && <SlideScreen {...{ ...shown, deck, count, turnTo }} />}
    </>
  );
}
