import say from '#words/coach-last-move';
import { briefly, sentences } from '../../words/sentences.ts';
import { arrowOf, type Sketch, sketchOf, type Telling } from '../finding.ts';
import type { LastMove, Options } from '../last-move.ts';

function sketchLastMove(it: LastMove): Sketch {
  const all = [...it.attacks, ...it.uncovered, ...it.dangers].map(arrowOf);
  const arrows = [...new Map(all.map((a) => [a.from + a.to, a])).values()];
  const rings = [it.step.landed.square, ...arrows.map(({ to }) => to)];
  return sketchOf(rings, arrows);
}

export function tellLastMove(it: LastMove): Telling {
  const { step, attacks, uncovered, abandons, warning } = it;
  const you = step.after.turn;
  const facts = { ...it, you, victims: attacks.map(({ victim }) => victim) };
  const text = say(step.isCastling ? 'castled' : 'attacks', facts);
  const warned = say.about({ ...warning, you });
  const details = [
    sentences(
      say('guards', facts),
      abandons.length > 0 && say('abandons', facts),
    ),
    sentences(...uncovered.map((one) => say('uncovers', { ...one, you }))) ||
      say('uncovers-nothing'),
    warned,
  ];
  const short = briefly(
    warning.kind !== 'all-safe' && warned,
    text,
    say('see-the-arrows'),
  );
  const words = { headline: say('headline'), text, details, short };
  return { words, sketch: sketchLastMove(it) };
}

const LISTED = 3;

export function tellForcing(options: Options): Telling {
  const { kind, checks, captures, threats, you } = options;
  const shown = [...new Set([...checks, ...captures, ...threats])];
  const words = say(kind, {
    checks: checks.length,
    captures: captures.length,
    threats: threats.length,
  });
  const details = shown
    .slice(0, LISTED)
    .map((step) => say('could', { step, you }));
  const arrows = shown.map(({ move }) => move);
  return {
    words: { ...words, details },
    sketch: sketchOf([], arrows),
  };
}
