// The screen itself: filling it, and clearing it of controls.
import {
  type MouseEvent,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { useWakeLock } from '../host/use-wake-lock.ts';
import { useRoom } from './use-room.ts';

const IDLE_MS = 4000;

/** The page never scrolls, so it gets the scrollbar's room too. */
function dropGutter(): () => void {
  const { style } = document.documentElement;
  style.setProperty('scrollbar-gutter', 'auto');
  return () => style.removeProperty('scrollbar-gutter');
}

/** For a projector: no navigation, and no going to sleep. */
export function useWholeScreen(): void {
  useRoom('alone');
  useWakeLock(true);
  useEffect(dropGutter, []);
}

function watchFullScreen(listener: () => void) {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

const isFilled = () => !!document.fullscreenElement;

/** A browser may say no, and then the window will do. */
export function fillScreen(isWanted: boolean): void {
  if (!document.fullscreenEnabled || isWanted === isFilled()) return;
  const asking = isWanted
    ? document.documentElement.requestFullscreen()
    : document.exitFullscreen();
  asking.catch(() => undefined);
}

export function useIsFullScreen(): boolean {
  useEffect(() => () => fillScreen(false), []);
  return useSyncExternalStore(watchFullScreen, isFilled);
}

/** The controls fade while no pointer stirs. A clicker does not bring them back. */
export function useFading() {
  const [isIdle, setIdle] = useState(false);
  const isWaking = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let timer = setTimeout(setIdle, IDLE_MS, true);
    function wake(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(setIdle, IDLE_MS, true);
    }
    for (const type of ['pointerdown', 'pointermove', 'focusin'])
      addEventListener(type, wake, options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);

  return {
    'data-idle': isIdle || undefined,
    // A finger that lands on a button that it cannot see only brings it back.
    onPointerDownCapture({ pointerType }: { pointerType: string }): void {
      isWaking.current = isIdle && pointerType !== 'mouse';
    },
    onClickCapture(event: MouseEvent): void {
      if (isWaking.current) event.stopPropagation();
      isWaking.current = false;
    },
    // Or a clicker's Space would press whichever button was clicked last.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };
}
