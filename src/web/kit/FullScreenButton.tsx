import { Maximize, Minimize } from 'lucide-react';
import say from '#words/screen';
import { IconButton } from './Button.tsx';
import { fillScreen, useIsFullScreen } from './use-screen.ts';

export function FullScreenButton() {
  const isFull = useIsFullScreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <IconButton
      icon={isFull ? Minimize : Maximize}
      label={say(isFull ? 'leave-full-screen' : 'full-screen')}
      onClick={() => fillScreen(!isFull)}
    />
  );
}
