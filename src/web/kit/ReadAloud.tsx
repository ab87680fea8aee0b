import { Volume2 } from 'lucide-react';
import { useEffect, useSyncExternalStore } from 'react';
import say from '#words/kit';
import { canSpeak, hush, speak, watchVoices } from '../host/speech.ts';
import { IconButton } from './Button.tsx';

export function ReadAloud({ text }: { text: string }) {
  const hasVoice = useSyncExternalStore(watchVoices, canSpeak);
  useEffect(() => hush, []);
  if (!hasVoice) return null;
  return (
    <IconButton
      icon={Volume2}
      label={say('read-aloud')}
      onClick={() => speak(text)}
    />
  );
}
