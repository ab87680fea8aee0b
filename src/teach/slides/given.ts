// An answer that pupils gave, as a `Try` or a poll has it: named, drawn and judged.
import { isSquare, type Move, type Role, type Square } from 'adoube/rules';
import say from '#words/slides';
import { type Sketch, sketchOf } from '../../coach/finding.ts';
import type { Aids } from '../../exercise/aids.ts';
import { wordsUnder } from '../../exercise/own-words.ts';
import { reduce, startRun } from '../../exercise/run/reduce.ts';
import { isWon, type Run } from '../../exercise/run/run.ts';
import { think } from '../../exercise/run/think.ts';
import { moveFrom } from '../../exercise/setup.ts';
import { type Scene, starsLeft } from '../../exercise/task.ts';
import { tellRun } from '../../exercise/tell/run.ts';
import { tellOption } from '../../exercise/tell/tell.ts';
import { framePictures, nameMove, type Picture } from './pictures.ts';
import { type Slide, standingIn } from './slide.ts';

export interface Given {
  /** Just before it was given, and just after. */
  readonly before: Run;
  readonly run: Run;
  readonly headline: string;
  readonly san?: string | undefined;
  readonly sketch: Sketch;
}

const UCI = /^([a-h][1-8]){2}[qrbn]?$/;

const NOTATION =
  /^([kqrbnp]?([a-h]?[1-8]?[x:-]?[a-h][1-8]|[1-8][a-h])=?[qrbn]?|[o0](-[o0]){1,2})[+#]{0,2}$/i;

/** Nothing else that a child types may reach the projector. */
export const isNotation = (text: string): boolean => NOTATION.test(text);

const UNMARKED = sketchOf([]);

/** Either side's move. A line's own reply is the only one that it takes. */
export const playOn = (run: Run, move: Move | string): Run =>
  reduce(run, run.due ? { type: 'reply' } : { type: 'move', move });

function movesGiven(fresh: Run, answer: string): Given | undefined {
  const words = answer.split(' ');
  const last = words.pop() ?? '';
  if (!words.every((it) => UCI.test(it))) return undefined;
  const shared = { ...fresh, terms: { ...fresh.terms, sharesBoard: true } };
  const before = words.map(moveFrom).reduce(playOn, shared);
  const move = UCI.test(last) ? moveFrom(last) : undefined;
  const named = move
    ? before.situation && nameMove(before.situation, move)
    : isNotation(last) && { headline: last };
  if (!named || before.attempt.trail.length < words.length) return undefined;
  const run = { ...playOn(before, move ?? last), terms: fresh.terms };
  return { before, run, ...named, sketch: sketchOf([], move ? [move] : []) };
}

function pieceGiven(before: Run, role: Role, square: Square): Given {
  const piece = { color: before.task.scene.orientation, role, square };
  const tray = before.task.mechanic === 'place' ? before.task.tray : [];
  const { color } = tray.find((it) => it.role === role) ?? piece;
  const run = reduce(before, { type: 'place', piece: { ...piece, color } });
  const headline = say('piece-put', piece);
  return { before, run, headline, sketch: sketchOf([square]) };
}

/** Nothing, for what is no answer to this question. */
export function givenTo(slide: Slide, answer: string): Given | undefined {
  const { task } = slide;
  const before = startRun(task, slide.terms);
  const words = answer.split(' ');
  const answered = (headline: string, sketch = UNMARKED) => {
    const run = reduce(before, { type: 'answer', answer });
    return { before, run, headline, sketch };
  };
  switch (task.mechanic) {
    case 'move':
    case 'play':
      return movesGiven(before, answer);
    case 'mark':
      return words.every(isSquare)
        ? answered(say('squares', { squares: words }), sketchOf(words))
        : undefined;
    case 'choose':
      return task.options.includes(answer)
        ? answered(tellOption(task, answer))
        : undefined;
    case 'type':
      return isNotation(answer) ? answered(answer) : undefined;
    case 'place': {
      const [name, square = ''] = words;
      const piece = task.tray.find(({ role }) => role === name);
      return piece && isSquare(square)
        ? pieceGiven(before, piece.role, square)
        : undefined;
    }
  }
}

/** With the computer's word on it, where the judge wants that. */
export async function examined(given: Given, aids: Aids): Promise<Given> {
  const thought = await think(given.run, aids);
  return thought ? { ...given, run: reduce(given.run, thought) } : given;
}

/** `start`: right, with more to come. `open`: nothing speaks for it or against. */
export type Mark = 'right' | 'start' | 'open' | 'wrong';

export function markOf({ before, run }: Given): Mark {
  const { task, verdict, situation, attempt } = run;
  if (isWon(run)) return 'right';
  if (verdict) return verdict.outcome === 'wrong' ? 'wrong' : 'open';
  if (task.mechanic === 'play') return 'open';
  if (task.mechanic !== 'move' || task.reply) return 'start';
  // A route may wander, and only the shortest is the answer.
  const left = situation && task.solve(situation, attempt.trail).length;
  const was =
    before.situation && task.solve(before.situation, before.attempt.trail);
  return left && was && left < was.length ? 'start' : 'open';
}

/** What the judge says, and the line that it plays out. */
export function verdictPictures(slide: Slide, run: Run): Picture[] {
  const { words, scene, frames } = tellRun(
    run,
    wordsUnder(slide.exercise.words),
  );
  const { turn, position } = run.situation ?? {};
  const { headline, text } = words;
  const first = { scene, turn, position, headline, text };
  return frames?.length ? framePictures(first, frames) : [first];
}

/** The board as it stood, with the answer drawn on it. */
export function givenPicture(slide: Slide, given: Given): Picture {
  const { before, headline, san, sketch } = given;
  const standing = standingIn(slide);
  const { board, lastMove, turn, position } = before.situation ?? {
    ...standing,
    ...standing.scene,
  };
  const isDrawn = sketch.squares.length + sketch.arrows.length > 0;
  const scene: Scene = {
    ...standing.scene,
    board,
    lastMove,
    stars: starsLeft(standing.scene.stars ?? [], before.attempt.trail),
    ...(isDrawn && { sketch }),
  };
  return { scene, turn, position, headline, san, text: '' };
}

/** An answer as a `Try` has it, and how many pupils gave it. */
export interface Counted {
  readonly answer: string;
  readonly count: number;
}

/** Each wrong answer, first to be talked about, and then with its reason. */
export function triedPictures(
  slide: Slide,
  tried: readonly (Given & Pick<Counted, 'count'>)[],
): Picture[] {
  return tried.flatMap(({ count, ...given }) => {
    const label = say('tried', { count });
    const isLater = given.before.attempt.trail.length > 0;
    const text = say('what-is-wrong', { isLater });
    const why = given.run.verdict ? verdictPictures(slide, given.run) : [];
    return [{ ...givenPicture(slide, given), text }, ...why].map(
      (it): Picture => ({ label, ...it, tone: 'caution' }),
    );
  });
}
