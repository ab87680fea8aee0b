// A frame in which a line plays by itself, and can be stepped through.
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import kit from '#words/kit';
import say from '#words/review';
import { Button, IconButton } from '../../kit/Button.tsx';
import { isTaken, useKey } from '../../kit/use-key.ts';
import { usePause } from '../../kit/use-pause.ts';
import { Frame } from './Frame.tsx';
import type { Reel } from './scenes.ts';

/** Time enough for a slow reader, and to see the board. */
const readingMs = (text: string): number => 1000 + 260 * text.split(' ').length;

/** It ends where it began, on the board that the card's words are about. */
function usePlayback({ scenes, home }: Reel, cardText: string) {
  const [{ at, isPlaying }, setPlace] = useState(() => ({
    at: home,
    isPlaying: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  }));
  const end = scenes.length - 1;
  const text = at === home ? cardText : (scenes[at]?.caption ?? '');
  const goTo = (to: number) => setPlace({ at: to, isPlaying: false });
  const playFrom = (from: number) => setPlace({ at: from, isPlaying: true });
  const ms = readingMs(text) + (at === end ? 1000 : 0);
  usePause(isPlaying && end > home && at + 1, ms, () =>
    at < end ? playFrom(at + 1) : goTo(home),
  );
  return {
    at,
    // While the card is being read, the button starts the line at once.
    stop: isPlaying && at > home ? () => goTo(at) : undefined,
    play: () => playFrom(at > home && at < end ? at + 1 : home + 1),
    back: at > 0 ? () => goTo(at - 1) : undefined,
    forward: at < end ? () => goTo(at + 1) : undefined,
  };
}

type Props = Omit<ComponentProps<typeof Frame>, 'position'> & { reel: Reel };

export function Playback({ reel, stage, ...frame }: Props) {
  const { at, stop, play, back, forward } = usePlayback(reel, frame.words.text);
  useKey((event) => {
    const step = { ArrowLeft: back, ArrowRight: forward }[event.key];
    if (step && !isTaken(event)) step();
  });
  const [scene, of] = [reel.scenes[at], reel.scenes.length - 1 - reel.home];
  const number = at - reel.home;
  const controls = (
    <>
      <IconButton
        icon={ChevronLeft}
        label={kit('previous-move')}
        disabled={!back}
        onClick={back}
      />
      <Button
        look="plain"
        icon={stop ? Pause : Play}
        disabled={of === 0}
        onClick={stop ?? play}
      >
        {say(stop ? 'pause' : 'play-it-out')}
      </Button>
      <IconButton
        icon={ChevronRight}
        label={kit('next-move')}
        disabled={!forward}
        onClick={forward}
      />
    </>
  );
  return (
    scene && (
      <Frame
        {...{ ...frame, ...scene, controls }}
        stage={number > 0 ? say('stage-line', { number, of }) : stage}
      />
    )
  );
}
