import { useEffect, useState } from 'react';
import { usePause } from '../../../kit/use-pause.ts';

const BEAT_MS = 500;
const SILENCE_MS = 1500;

const tabs = new BroadcastChannel('adoube-at-board');

/**
 * The game that another tab has in view. A tab says so again and again, so that
 * one which is hidden, closed or frozen stops by itself.
 */
export function useOtherTab(ownGame: string | undefined): string | undefined {
  const [heard, setHeard] = useState<{ game: string }>();
  usePause(heard, SILENCE_MS, () => setHeard(undefined));
  useEffect(() => {
    const hear = ({ data }: MessageEvent) => setHeard({ game: data });
    tabs.addEventListener('message', hear);
    return () => tabs.removeEventListener('message', hear);
  }, []);
  useEffect(() => {
    if (!ownGame) return;
    const tell = () => document.hidden || tabs.postMessage(ownGame);
    const timer = setInterval(tell, BEAT_MS);
    return () => clearInterval(timer);
  }, [ownGame]);
  return heard?.game;
}
