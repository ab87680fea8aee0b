import { afterAll, expect, test } from 'vitest';
import { sanOf } from '../../analysis/tactics/steps.ts';
import { nodeComputer } from '../../cli/computer.ts';
import { Analyst } from '../../coach/analyst.ts';
import { startIn } from '../answer.ts';
import { addLine } from '../edit.ts';
import { checkTurn, turnsFrom } from './check.ts';
import { remedyFor } from './remedy.ts';
import { tellWarning } from './tell-warning.ts';

const { engine } = nodeComputer(
  Math.random,
  new URL('../../../dist/computer/', import.meta.url),
);
const analyst = new Analyst(engine, new AbortController().signal);
afterAll(() => engine.close());

/** The answer, and then other first moves: right ones with "!". */
function itemOf(fen, lines) {
  return lines
    .split(', ')
    .reduce(
      (item, line) =>
        addLine([], line.replace('!', '').split(' '), line.includes('!'))(item),
      { id: 'a', fen, moves: [] },
    );
}

async function warningsOn(item) {
  const warnings = [];
  for (const turn of turnsFrom(startIn(item)))
    warnings.push(...(await checkTurn(analyst, turn)));
  return warnings;
}

const brief = ({ kind, step }) => `${kind} ${sanOf(step)}`;

const BACK_RANK = 'r5k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1';
const TWO_MATES = '6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1';
const TWO_TAKERS = '6k1/5ppp/8/3q4/8/2N1N3/5PPP/6K1 w - - 0 1';
const OPENING = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

test.each([
  ['a sacrifice that mates', BACK_RANK, 'Qd8+ Rxd8 Rxd8#', []],
  ['a later slip', BACK_RANK, 'Qd8+ Rxd8 Re1', ['unsound Re1']],
  ['a second mate', TWO_MATES, 'Ra8#', ['also-mates Rb8#']],
  ['a mate called wrong', TWO_MATES, 'Ra8#, Rb8#', ['not-wrong Rb8#']],
  [
    'a second capture',
    TWO_TAKERS,
    'Ncxd5, h3!',
    ['as-good Nexd5', 'unsound h3'],
  ],
  ['a question about a piece', OPENING, 'Nc3, e4', ['many-as-good Nc3']],
  ['a fork in a dead draw', 'r3k3/8/8/3N4/8/8/8/4K3 w', 'Nc7+', []],
  ['two ways to win', '8/8/4k3/8/8/3K4/4P3/8 w', 'Ke4', ['as-good Kd4']],
  ['a slow mate', '7k/8/6K1/8/8/8/8/R7 w', 'Kf7', ['quicker-mate Kf7']],
])('%s', async (_, fen, lines, expected) => {
  const warnings = await warningsOn(itemOf(fen, lines));
  expect(warnings.map(brief)).toEqual(expected);
  for (const warning of warnings)
    expect(tellWarning(warning, String).words.text).toMatch(/^\w.*\.$/);
});

test('one tap puts a whole mate in the place of a wrong answer', async () => {
  const item = itemOf(BACK_RANK, 'Qd7 Ra1 Qd8#');
  const [warning] = await warningsOn(item);
  const [answer, ...rest] = remedyFor(warning).edit(item).moves;
  expect(answer).toEqual({ move: 'Qd8+', instead: [item.moves] });
  expect(rest).toEqual([{ move: 'Rxd8' }, { move: 'Rxd8#' }]);
});

test.each(['r3r3/8/8/3N4/8/8/8/8 w', 'R5k1/8/8/3N4/8/8/8/4K3 w'])(
  'the engine is never handed %s',
  (fen) => expect(turnsFrom(startIn(itemOf(fen, 'Nc7')))).toEqual([]),
);
