// Plays an exercise every way, to find the longest card of each kind.
import { SQUARES } from 'adoube/rules';
import { shortOf } from '../../src/coach/short-words.ts';
import { tableFor } from '../../src/exercise/endings/by-tables.ts';
import { reduce } from '../../src/exercise/run/reduce.ts';
import {
  isUnderReview,
  isWon,
  rungsOf,
  unplaced,
} from '../../src/exercise/run/run.ts';
import { think } from '../../src/exercise/run/think.ts';
import { tellRun } from '../../src/exercise/tell/run.ts';

export const READERS = ['older', 'young'];

/** A run, with the actions that lead the page to it. */
const after = ({ run, actions }, action) => ({
  run: reduce(run, action),
  actions: [...actions, action],
});

/** The computer has its say. Of that, the page need only be told its move. */
async function considered(place, aids) {
  const thought = await think(place.run, aids, aids.random);
  return thought ? { ...place, run: reduce(place.run, thought) } : place;
}

const answered = (place) =>
  place.run.due ? after(place, { type: 'reply', move: place.run.due }) : place;

const moving = (move) => ({ type: 'move', move });

/** One for each kind of refusal that each piece can meet. */
function illegalMoves({ board, turn, play }) {
  const byKind = new Map();
  for (const { square: from, color } of board.pieces()) {
    for (const to of color === turn ? SQUARES : []) {
      const { error } = from === to ? {} : play({ from, to });
      if (error) byKind.set(from + error.kind, { from, to });
    }
  }
  return [...byKind.values()];
}

function answersTo(run) {
  const { task, situation } = run;
  const saying = (answer) => ({ type: 'answer', answer });
  const toggled = (square) =>
    task.answer.includes(square)
      ? task.answer.filter((it) => it !== square)
      : [square, ...task.answer];
  switch (task.mechanic) {
    case 'choose':
      return task.options.map(saying);
    case 'type':
      return [...SQUARES, '4e', 'Nf3', 'Qxh7+', 'O-O', 'knight'].map(saying);
    case 'mark':
      return SQUARES.map((it) =>
        saying(task.isSingle ? it : toggled(it).join(' ')),
      );
    case 'place':
      return SQUARES.map((square) => ({
        type: 'place',
        piece: { ...unplaced(run)[0], square },
      }));
    default: {
      // Only the tables are quick enough to answer every move.
      const isQuick =
        task.judge ||
        (situation.game && !situation.race && tableFor(situation.position));
      const isFirst = run.attempt.trail.length === 0;
      return [
        ...(isQuick ? situation.moves() : []),
        ...(isFirst ? illegalMoves(situation) : []),
      ].map(moving);
    }
  }
}

function rightAnswer(run) {
  const { task, situation, attempt, ladder } = run;
  switch (task.mechanic) {
    case 'move':
      return moving(task.solve(situation, attempt.trail)[0]);
    case 'play':
      return moving(ladder?.at(-1)?.move ?? situation.moves()[0]);
    case 'place':
      return { type: 'place', piece: unplaced(run)[0] };
    default:
      return { type: 'answer', answer: [task.answer].flat().join(' ') };
  }
}

const MOST_TURNS = 60;

/** Each turn of the solution, with its hints, and its other answers if `strays`. */
export async function* waysOn(start, aids, strays = true) {
  let place = start;
  const settled = (it) => (isUnderReview(it.run) ? it : considered(it, aids));
  for (let turns = 0; turns < MOST_TURNS; turns++) {
    place = await settled(answered(place));
    yield place;
    if (place.run.isHalted) return;
    let hinted = place;
    for (let rung = 1; rung <= rungsOf(hinted.run); rung++) {
      hinted = await settled(after(hinted, { type: 'hint', rung }));
      yield hinted;
    }
    let detour = null;
    for (const action of strays ? answersTo(place.run) : []) {
      const tried = await settled(after(place, action));
      yield tried;
      if (!tried.run.verdict && !tried.run.due) detour = tried;
    }
    if (detour?.run.task.stars?.length && turns === 0)
      yield* waysOn(detour, aids, false);
    place = await settled(after(place, rightAnswer(hinted.run)));
  }
}

/** In the order in which a page can show them, since a hint stays. */
const KINDS = [
  'asked',
  'refused',
  'wrong',
  'going on',
  'long way',
  'solved',
  'hinted',
];

function kindOf(run) {
  const { verdict, account, attempt } = run;
  if (isWon(run)) return verdict.outcome === 'right' ? 'solved' : 'long way';
  if (verdict) return run.isHalted ? 'wrong' : 'refused';
  if (account.hints > 0) return 'hinted';
  return attempt.trail.length + attempt.placed.length ? 'going on' : 'asked';
}

const lettersIn = ({ headline, text, details = [] }) =>
  [headline, text, ...details].join('').length;

export function lengthsOf({ words, asides = [], ruling }) {
  const older = [words, ...asides].reduce((sum, it) => sum + lettersIn(it), 0);
  // The link to a rule takes a line.
  return {
    older: older + (ruling ? 40 : 0),
    young: shortOf(words, asides).length,
  };
}

/** For each reader, the way to the longest card of each kind. */
export async function longestOf(places, own) {
  const longest = { older: {}, young: {} };
  for await (const { run, actions } of places) {
    // A card that the computer is about to replace cannot be caught.
    if (run.due) continue;
    const kind = kindOf(run);
    const lengths = lengthsOf(tellRun(run, own));
    for (const [reader, length] of Object.entries(lengths)) {
      if (length > (longest[reader][kind]?.length ?? -1))
        longest[reader][kind] = { kind, length, actions };
    }
  }
  const inOrder = (found) => KINDS.flatMap((kind) => found[kind] ?? []);
  return { older: inOrder(longest.older), young: inOrder(longest.young) };
}
