import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import {
  type Deck,
  type Opened,
  openSlide,
} from '../../../teach/slides/deck.ts';
import { Title } from '../../kit/Title.tsx';
import { useWholeScreen } from '../../kit/use-screen.ts';
import { SlideScreen } from './SlideScreen.tsx';

/** The address has the slide's number. A slide stays until the next is ready. */
export function Show(deck: Deck) {
  const [query, setQuery] = useSearchParams();
  const count = Math.max(1, deck.items.length);
  const asked = Math.trunc(Number(query.get('slide'))) || 1;
  const number = Math.min(count, Math.max(1, asked));
  const item = deck.items[number - 1];
  const [shown, setShown] = useState<{ number: number; slide: Opened }>();
  useWholeScreen();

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
