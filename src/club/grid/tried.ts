// A wrong answer as it was recorded, played again for the teacher.
import type { Arrow } from 'adoube/rules';
import say from '#words/grid-page';
import { sketchOf } from '../../coach/finding.ts';
import type { Aids } from '../../exercise/aids.ts';
import { reduce, startRun } from '../../exercise/run/reduce.ts';
import { isUnderReview } from '../../exercise/run/run.ts';
import {
  examined,
  type Given,
  givenPicture,
  givenTo,
  verdictPictures,
} from '../../teach/slides/given.ts';
import type { Picture } from '../../teach/slides/pictures.ts';
import { type Slide, standingIn } from '../../teach/slides/slide.ts';
import { sentences } from '../../words/sentences.ts';

export interface Tried {
  readonly headline: string;
  /** The moves that led up to it. */
  readonly before?: string | undefined;
  /** What the coach says of it today. */
  readonly reason?: string | undefined;
  /** Each move on the way, the answer itself at `place`, and then why it fails. */
  readonly pictures: readonly Picture[];
  readonly place: number;
  /** If it is a first move. */
  readonly arrow?: Arrow | undefined;
}

const LONGEST_TEXT = 40;
const MOVES_NAMED = 6;

const quoted = (answer: string) =>
  say('typed', { text: [...answer].slice(0, LONGEST_TEXT).join('') });

/** A teacher, unlike the projector, is shown whatever was typed. */
function answerIn(slide: Slide, answer: string): Given | undefined {
  const { mechanic } = slide.task;
  const isBlank = mechanic === 'mark' && answer === '';
  if (mechanic !== 'type' && !isBlank) return givenTo(slide, answer);
  const before = startRun(slide.task, slide.terms);
  const run = reduce(before, { type: 'answer', answer });
  const headline = isBlank ? say('no-squares') : quoted(answer);
  return { before, run, headline, sketch: sketchOf([]) };
}

const named = ({ headline, san }: Given) =>
  san && !headline.endsWith(san)
    ? say('move-and-san', { move: headline, san })
    : headline;

export function namesOf(slide: Slide, answer: string) {
  const given = answerIn(slide, answer);
  const full = given ? named(given) : quoted(answer);
  const [arrow] = given?.sketch.arrows ?? [];
  return { full, short: given?.san ?? (arrow ? say('from-to', arrow) : full) };
}

function wayTo(slide: Slide, answer: string, { before }: Given): Given[] {
  const moves = answer.split(' ');
  return before.attempt.trail.flatMap(
    (_, ply) => givenTo(slide, moves.slice(0, ply + 1).join(' ')) ?? [],
  );
}

/** The exercise may have changed since, or have gone from this release. */
function unplayed(slide: Slide | undefined, answer: string): Tried {
  const headline = quoted(answer);
  const pictures = slide ? [{ ...standingIn(slide), headline, text: '' }] : [];
  return { headline, reason: say('cannot-replay'), pictures, place: 0 };
}

function told(slide: Slide, answer: string, given: Given): Tried {
  const { run } = given;
  const way = wayTo(slide, answer, given);
  const drawn = (it: Given) => ({
    ...givenPicture(slide, it),
    headline: named(it),
  });
  const isJudged = run.verdict && !isUnderReview(run);
  const why = isJudged ? verdictPictures(slide, run) : [];
  const moves = way.slice(-MOVES_NAMED).map((it) => it.san ?? it.headline);
  const isCut = way.length > MOVES_NAMED;
  return {
    headline: named(given),
    before: way[0] && say('after-moves', { moves: moves.join(' '), isCut }),
    reason: why[0] && sentences(say('reason', why[0]), why[0].text),
    pictures: [
      ...way.map(drawn),
      ...[drawn(given), ...why].map(
        (it): Picture => ({ ...it, tone: 'caution' }),
      ),
    ],
    place: way.length,
    arrow: way[0] ? undefined : given.sketch.arrows[0],
  };
}

/** At once, and so without any reason that needs the engine. */
export function triedIn(slide: Slide | undefined, answer: string): Tried {
  const given = slide && answerIn(slide, answer);
  return given ? told(slide, answer, given) : unplayed(slide, answer);
}

export async function explained(slide: Slide, answer: string, aids: Aids) {
  const given = answerIn(slide, answer);
  return given
    ? told(slide, answer, await examined(given, aids))
    : unplayed(slide, answer);
}
