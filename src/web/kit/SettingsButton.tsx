import { Settings } from 'lucide-react';
import say from '#words/shell';
import { createSignal } from '../host/signal.ts';
import { IconButton } from './Button.tsx';

export const areSettingsOpen = createSignal(false);

export function SettingsButton() {
  return (
    <IconButton
      icon={Settings}
      label={say('settings')}
      onClick={() => areSettingsOpen.set(true)}
    />
  );
}
