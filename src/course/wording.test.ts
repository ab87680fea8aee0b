// What the lessons say in their own words.
import { expect, test } from 'vitest';
import { boardOf } from './setup.ts';
import { COURSE } from './stages.ts';
import { taskOf } from './tasks/task-of.ts';

/** Each term of art, and the lesson that teaches it. */
const TERMS = {
  bishop: /bishop|diagonal/,
  queen: /queen/,
  knight: /knight/,
  capturing: /captur/,
  king: /\bking|attack|guard/,
  pawn: /pawn/,
  promotion: /promot/,
  'files-and-ranks': /\b(files?|ranks?)\b/,
  guarding: /defend/,
  values: /\bpoints?\b/,
  trades: /trade/,
  check: /in check|give check|a check/,
  pins: /\bpin/,
  checkmate: /mate\b/,
  stalemate: /stalemate|\bdraw/,
  castling: /castl|kingside|queenside/,
  'en-passant': /passant/,
  'legal-moves': /legal/,
  'how-games-end': /resign/,
  opening: /opening|centre|develop/,
  bait: /bait/,
  'loose-pieces': /\bloose|tactic/,
  forks: /\bfork/,
  skewers: /skewer/,
  'discovered-attacks': /discovered/,
  'good-squares': /outpost|open file|connect/,
  'pawn-endings': /opposition/,
  'reading-moves': /notation/,
  'replaying-a-game': /\bscore(sheet)?\b/,
  'automatic-draws': /\bdead\b/,
  'claiming-a-draw': /arbiter/,
  clocks: /increment|\bdelay|blitz/,
  'flag-fall': /\bflag/,
  'touch-move': /touch-move|adoube|i adjust/,
  'illegal-moves': /takeback/,
  'finding-the-slip': /\breview/,
  'naming-the-cause': /\bengine/,
};

/** All that a step can say, but for the arbiter's answers to illegal moves. */
function wordsOf(step) {
  const task = taskOf(step);
  const { arena, options = [] } = task;
  const feedbacks =
    task.mechanic === 'move'
      ? arena.moves().map((move) => task.judge(arena.play(move).value, [move]))
      : options.map((option) => task.judge(option));
  const said = feedbacks.flatMap((it) => Object.values(it?.words ?? {}));
  return [
    step.say,
    step.done,
    step.hint ?? task.hint,
    task.ask,
    ...options,
    ...said,
  ];
}

test.each(COURSE)('$id uses no word before its lesson', (lesson) => {
  const later = COURSE.slice(COURSE.indexOf(lesson) + 1);
  const untaught = later.flatMap(({ id }) => TERMS[id] ?? []);
  const early = lesson.steps
    .flatMap(wordsOf)
    .filter((text) =>
      untaught.some((term) => term.test(String(text).toLowerCase())),
    );
  expect([...new Set(early)]).toEqual([]);
});

test('every lesson that a term waits for exists', () => {
  expect(COURSE.map(({ id }) => id)).toEqual(
    expect.arrayContaining(Object.keys(TERMS)),
  );
});

test('a piece that a step calls yours, black or white is on its board', () => {
  const ROLE = 'pawn|knight|bishop|rook|queen|king';
  const claims = COURSE.flatMap(({ steps }) => steps)
    .filter(({ pieces, played }) => pieces || played)
    .flatMap((step) =>
      [
        ...`${step.say} ${step.hint}`.matchAll(
          new RegExp(`(your|black|white) (${ROLE})\\b`, 'gi'),
        ),
      ].map(([words, whose, role]) => {
        const color = /your/i.test(whose)
          ? (step.color ?? 'white')
          : whose.toLowerCase();
        const holds = boardOf(step)
          .pieces()
          .some((it) => it.color === color && it.role === role);
        return { id: step.id, words, holds };
      }),
    );
  expect(claims.length).toBeGreaterThan(15);
  expect(claims.filter(({ holds }) => !holds)).toEqual([]);
});
