// Quiet sounds, made on the spot so that there is nothing to fetch.
import { profile } from '../storage/profile.ts';
import { afterPaint } from './after-paint.ts';

/** Each is a run of notes, in hertz. */
const TUNES = {
  move: [330],
  capture: [247, 196],
  check: [440, 554],
  refusal: [175],
  success: [523, 659],
  low: [880, 880],
  flag: [660, 440, 660, 440, 660, 440],
  end: [392, 494, 587],
  summons: [784, 659, 784, 1047],
  star: [784, 988, 1319],
  badge: [523, 659, 784, 1047, 784, 1047, 1319],
};

export type Sound = keyof typeof TUNES;

const NOTE_SECONDS = 0.09;
const VOLUME = 0.08;
/** Sounds that waited out an interruption must not all come at its end. */
const STALE_MS = 1000;

/** Before the first touch a browser would only queue the sound up. */
const maySound = (): boolean =>
  profile.get().settings.sound &&
  navigator.userActivation?.hasBeenActive !== false;

/** Opening the speakers stops the page a while: better now than in mid-game. */
let audio = maySound() ? new AudioContext() : undefined;

function playNote(context: AudioContext, frequency: number, at: number): void {
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const fade = new GainNode(context, { gain: 0 });
  const end = at + NOTE_SECONDS * 1.5;
  fade.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(1e-4, end);
  tone.connect(fade).connect(context.destination);
  tone.start(at);
  tone.stop(end);
}

/** A call or a locked screen leaves Safari's `interrupted`, not `suspended`. */
async function wake(): Promise<void> {
  if (audio?.state !== 'running') await audio?.resume().catch(() => undefined);
}

// Safari may allow it only during a touch.
for (const event of ['pointerup', 'keydown'])
  addEventListener(event, wake, true);

async function playTune(sound: Sound): Promise<void> {
  audio ??= new AudioContext();
  const askedAt = performance.now();
  await wake();
  if (audio.state !== 'running' || performance.now() - askedAt > STALE_MS)
    return;
  for (const [i, frequency] of TUNES[sound].entries()) {
    playNote(audio, frequency, audio.currentTime + i * NOTE_SECONDS);
  }
}

export function playSound(sound: Sound): void {
  if (maySound()) void afterPaint().then(() => playTune(sound));
}
