import { Volume2 } from 'lucide-react';
import { useEffect, useSyncExternalStore } from 'react';
import say from '#words/kit';
import { canSpeak, hush, speak, watchVoices } from '../host/speech.ts';
import { useSettings } from '../storage/use-settings.ts';
import { IconButton } from './Button.tsx';

interface Props {
  text: string;
  /** Changes when the same words should be said again. */
  edition?: number | undefined;
  /** Left out, only a young learner hears it without asking. */
  isUnasked?: boolean;
}

/** A button that says `text`, if the device has a voice. */
export function ReadAloud({ text, edition, isUnasked }: Props) {
  const hasVoice = useSyncExternalStore(watchVoices, canSpeak);
  const { isYoung, sound } = useSettings();
  const speaksFirst = hasVoice && sound && (isUnasked ?? isYoung);
  useEffect(() => {
    if (speaksFirst) speak(text);
    return () => hush(text);
  }, [text, edition, speaksFirst]);
  if (!hasVoice) return null;
  return (
    <IconButton
      icon={Volume2}
      label={say('read-aloud')}
      onClick={() => speak(text)}
    />
  );
}
