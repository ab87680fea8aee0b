// Reading aloud, only with a voice on the device: others send the text away.
import { profile } from '../storage/profile.ts';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

function localVoice(): SpeechSynthesisVoice | undefined {
  const language = document.documentElement.lang.replace(/-.*/, '');
  const voices = speech
    ?.getVoices()
    .filter(
      ({ localService, lang }) => localService && lang.startsWith(language),
    );
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

export const canSpeak = (): boolean => localVoice() !== undefined;

export function watchVoices(listener: () => void): () => void {
  speech?.addEventListener('voiceschanged', listener);
  return () => speech?.removeEventListener('voiceschanged', listener);
}

const YOUNG_RATE = 0.9;

/** What was last to be said. A browser refuses it until the page is touched. */
let latest: { readonly text: string; isRefused: boolean } | undefined;
let isAwake = false;

/** Stops `text`, unless something else has been said since. */
export function hush(text: string): void {
  if (latest?.text !== text) return;
  latest = undefined;
  speech?.cancel();
}

function utteranceOf(text: string, voice: SpeechSynthesisVoice) {
  // As a capital, the file of "a4" is said as a letter and not as a word.
  const spoken = text.replace(/\b[a-h][1-8]\b/g, (it) => it.toUpperCase());
  const utterance = new SpeechSynthesisUtterance(spoken);
  utterance.voice = voice;
  if (profile.get().settings.isYoung) utterance.rate = YOUNG_RATE;
  return utterance;
}

export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  const isRefused = navigator.userActivation?.hasBeenActive === false;
  const said = { text, isRefused };
  latest = said;
  if (isRefused) return;
  const utterance = utteranceOf(text, voice);
  utterance.onerror = ({ error }) => {
    said.isRefused = error === 'not-allowed';
  };
  speech?.cancel();
  speech?.speak(utterance);
}

/** Safari speaks unasked only once it has spoken during a touch, if only nothing. */
function wake(): void {
  const { isYoung, sound } = profile.get().settings;
  const voice = isYoung && sound && localVoice();
  if (!voice) return;
  if (latest?.isRefused) speak(latest.text);
  else if (!isAwake) speech?.speak(utteranceOf('', voice));
  isAwake = true;
}

for (const event of ['click', 'touchend', 'keydown'])
  addEventListener(event, wake);
