// What the coach says to a young learner, in a game and in its review.
import { parsePgn } from 'adoube/rules';
import { expect, test } from 'vitest';
import { seeded } from '../../tools/seeded.ts';
import { played } from '../analysis/tactics/steps.ts';
import { isUnfit } from '../course/test/short.ts';
import { oneOf } from '../exercise/chance.ts';
import { forcingFindings, whatItDid } from './last-move.ts';
import { stepsOf } from './review.ts';
import { shortOf } from './short-words.ts';
import { tellHint } from './tell/hint.ts';
import { tellForcing, tellLastMove } from './tell/last-move.ts';
import { tellMerit } from './tell/merit.ts';

const random = seeded(1);
const STEPS = [...stepsOf(parsePgn('e4 *')[0].tree())];
while (STEPS.length < 70 && !STEPS.at(-1).after.isCheckmate()) {
  const { after } = STEPS.at(-1);
  STEPS.push(played(after, oneOf(after.legalMoves(), random)));
}
const [step] = STEPS;

/** These headlines only name what follows, so they must not stand alone. */
const faultsIn = (tellings) =>
  tellings
    .filter(({ words }) => !words.short || isUnfit(shortOf(words)))
    .map(({ words }) => words.text);

test('each step of every hint is one short sentence', () => {
  const principles = `rescue king-safety development centre active-king rook-file
    outpost target connected-rooks worst-piece long-diagonal advance-pawn`;
  const kinds =
    'in-check mate-threat in-danger promotion capture close-in quiet gain';
  const hints = [
    { kind: 'mate', moves: 2, isQuiet: true },
    ...kinds.split(' ').map((kind) => ({ kind })),
    ...principles
      .split(/\s+/)
      .map((principle) => ({ kind: 'principle', principle })),
  ];
  expect(faultsIn(hints.flatMap((it) => tellHint({ ...it, step })))).toEqual(
    [],
  );
});

test('so is what a move did, and what each side could do next', () => {
  const tellings = STEPS.flatMap((it) => [
    tellLastMove(whatItDid(it)),
    ...forcingFindings(it.after).map(tellForcing),
  ]);
  expect(faultsIn(tellings)).toEqual([]);
});

test('and praise says what it is for', () => {
  const { piece } = step;
  const merits = [
    { kind: 'mated' },
    { kind: 'won-piece', victim: piece },
    { kind: 'saved-piece', saved: piece },
    ...['king-safety', 'development', 'centre'].map((principle) => ({
      kind: 'good-habit',
      principle,
    })),
  ];
  expect(faultsIn(merits.map((it) => tellMerit({ ...it, step })))).toEqual([]);
});
