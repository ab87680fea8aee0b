import { expect, test } from 'vitest';
import { startRun } from '../../exercise/run/reduce.ts';
import { moveFrom } from '../../exercise/setup.ts';
import { answerPictures } from './answer.ts';
import { countsOf } from './counts.ts';
import { openSlide, paged } from './deck.ts';
import { givenTo, markOf, triedPictures } from './given.ts';
import { ANSWER, givesAway, START, stepFrom } from './place.ts';
import { respond } from './respond.ts';

const FORK = {
  id: 'a',
  title: 'Ne6 forks',
  fen: '8/2r3r1/8/8/3N4/8/8/8 w - - 0 1',
  comment: 'Attack both.',
  moves: [
    {
      move: 'Ne6',
      comment: 'Both!',
      instead: [
        [{ move: 'Nb5', comment: 'Only one.' }, { move: 'Rc5' }],
        [{ move: 'Nb3' }],
        [{ move: 'Nf5', isRight: true }],
      ],
    },
    { move: 'Ra7', instead: [[{ move: 'Rg1', comment: 'Or this.' }]] },
    { move: 'Nxg7' },
  ],
};

const borrowed = (name) => openSlide({ id: 'a', name });
const told = ({ label, san, text }) => [label, san, text];

test('a question holds nothing of its answer, nor its title', async () => {
  const { asked } = await openSlide(FORK);
  expect(asked).toMatchObject([{ headline: 'Attack both.', turn: 'white' }]);
  expect(JSON.stringify(asked)).not.toMatch(/e6|Both/);
});

test('the answer comes move by move, and then what is said of others', async () => {
  const pictures = await answerPictures(await openSlide(FORK), {});
  expect(pictures.map(told)).toEqual([
    ['The answer', 'Ne6', 'Both!'],
    ['Black replies', 'Ra7', ''],
    ['White plays', 'Nxg7', ''],
    ['Why not this?', 'Nb5', 'Only one.'],
    ['Black replies', 'Rc5', ''],
    ['Also right', 'Nf5', ''],
    ['What if Black plays this?', 'Rg1', 'Or this.'],
  ]);
});

test('a game to show has its moves among what is open to view', async () => {
  const { asked } = await openSlide({ ...FORK, isShown: true });
  expect(asked.slice(0, 3).map((it) => it.san ?? it.headline)).toEqual([
    'Ne6 forks',
    'Ne6',
    'Ra7',
  ]);
});

test.each([
  ['move', 'trapping/take-away', 'Pawn e4 to e5', 'e4e5', 'g2g4'],
  ['mark', 'threats/mate-threat', 'h7', 'h7', 'a1'],
  ['choose', 'threats-test/safe', 'Not safe', 'unsafe', 'safe'],
  ['type', 'naming-squares/name-f5', 'f5', 'f5', 'f4'],
  ['place', 'setting-up/pawns', 'Pawns on a7', 'pawn c7', 'pawn c5'],
  ['play', 'promotion/race', 'Pawn b2 to b4', undefined, undefined],
])('to %s makes a slide', async (mechanic, name, key, right, wrong) => {
  const slide = await borrowed(name);
  expect(slide.task.mechanic).toBe(mechanic);
  const [first] = await answerPictures(slide, {});
  expect(first.headline).toContain(key);
  if (!right) return;
  expect(['right', 'start']).toContain(markOf(givenTo(slide, right)));
  expect(markOf(givenTo(slide, wrong))).toBe('wrong');
});

test.each([
  { id: 'a', name: 'no/such-step' },
  { ...FORK, fen: 'nonsense' },
  { ...FORK, isShown: true, moves: [{ move: 'Qh5' }] },
])('one that cannot be shown says so: %#', async (item) => {
  const { asked } = await openSlide(item);
  expect(asked[0].headline).toBe('This slide cannot be shown.');
});

test.each(['A sentence of some length. '.repeat(70), 'x'.repeat(2000)])(
  'a long comment is cut into pages, and nothing of it is lost: %#',
  (text) => {
    const pages = paged([{ headline: '', text }]).map((it) => it.text);
    expect(Math.max(...pages.map((it) => it.length))).toBeLessThan(305);
    expect(pages.join('').replace(/[\s…]/g, '')).toBe(text.replace(/\s/g, ''));
  },
);

test('a wrong answer is drawn first, and explained a press later', async () => {
  const slide = await openSlide(FORK);
  const tried = [{ ...givenTo(slide, 'd4b5'), count: 5 }];
  const [drawn, why] = triedPictures(slide, tried);
  expect(drawn.label).toBe('5 pupils tried this');
  expect(drawn.scene.sketch.arrows).toEqual([moveFrom('d4b5')]);
  expect([drawn.text, why.text]).toEqual([
    'What is wrong with it?',
    'Only one.',
  ]);
});

test('counts tell right from wrong only once revealed, and show no stray text', async () => {
  const slide = await openSlide(FORK);
  const answers = [
    { answer: 'd4e6', count: 3 },
    { answer: 'Ben was here', count: 2 },
    { answer: 'd4b5', count: 1 },
  ];
  expect(countsOf(slide, answers, false).rows).toEqual([
    { name: 'Knight d4 to e6', count: 3, isRight: false },
    { name: 'Knight d4 to b5', count: 1, isRight: false },
    { name: 'Something else', count: 2, isRight: false },
  ]);
  expect(countsOf(slide, answers, true).right).toBe(3);
});

test('a pupil’s legal move is an answer, and an illegal one gets its ruling', async () => {
  const { task, terms } = await openSlide({ ...FORK, moves: [] });
  const moving = (move) =>
    respond(startRun(task, terms), { type: 'move', move });
  expect(moving('Nb3')).toEqual({ kind: 'answer', answer: 'd4b3' });
  expect(moving('d4d5').run.verdict.kind).toBe('ruled');
});

test.each([
  ['F 5', { kind: 'answer', answer: 'f5' }],
  ['Ben', { kind: 'unread' }],
])('typing "%s" for a square', async (answer, response) => {
  const { task, terms } = await borrowed('naming-squares/name-f5');
  expect(respond(startRun(task, terms), { type: 'answer', answer })).toEqual(
    response,
  );
});

test('next passes the counts before the answer, and back leaves the slide', () => {
  const lengths = { asked: 1, counts: 1, tried: 0, answer: 2 };
  const counts = stepFrom(START, 1, lengths);
  expect(givesAway(START, counts)).toBe(false);
  expect(givesAway(counts, stepFrom(counts, 1, lengths))).toBe(true);
  expect(givesAway(ANSWER, stepFrom(ANSWER, 1, lengths))).toBe(false);
  expect(stepFrom(START, -1, lengths)).toBeUndefined();
});
