// Whether a side can still mate, for a program and for a person.
import {
  type Color,
  canMate,
  explainNoMate,
  type Move,
  makeSan,
  makeUci,
  type Position,
} from 'adoube/rules';
import { colorName } from '../coach/phrases.ts';
import { paint } from './output.ts';

function spelt(
  start: Position,
  line: readonly Move[],
  write: typeof makeUci,
): string[] {
  let position = start;
  return line.map((move) => {
    const text = write(position, move);
    position = position.play(move);
    return text;
  });
}

export function verdictJson(position: Position, color: Color) {
  const verdict = canMate(position, color);
  if (verdict.verdict === 'yes')
    return { verdict: 'yes', line: spelt(position, verdict.line, makeUci) };
  if (verdict.verdict === 'unknown') return verdict;
  return { ...verdict, message: explainNoMate(verdict.reason, color) };
}

export function verdictText(position: Position, color: Color): string {
  const verdict = canMate(position, color);
  const name = colorName(color);
  if (verdict.verdict === 'unknown')
    return `Whether ${name} can still mate is not known: the search gave up.`;
  if (verdict.verdict === 'no')
    return `${name} can never mate. ${explainNoMate(verdict.reason, color)}`;
  const line = spelt(position, verdict.line, makeSan).join(' ');
  return line
    ? `${name} can still mate, if both sides help: ${paint.dim(line)}`
    : `${name} has given mate.`;
}
