// Slides as the projector takes them: never missing, and never too wordy to read.
import say from '#words/slides';
import { lessonOf } from '../../course/course.ts';
import { sentences, sentencesIn } from '../../words/sentences.ts';
import type { Item, OwnItem } from '../set.ts';
import type { Counted } from './given.ts';
import type { Picture } from './pictures.ts';
import { askedPictures, type Slide, slideOf } from './slide.ts';

export interface Deck {
  readonly title: string;
  /** With none, there is an empty board. */
  readonly items: readonly Item[];
  /** Where leaving leads. */
  readonly back: string;
  /** What a class got wrong, if the deck is one exercise of their homework. */
  readonly wrong?: readonly Counted[];
  readonly classId?: string;
}

const EMPTY_BOARD: OwnItem = {
  id: 'board',
  fen: '8/8/8/8/8/8/8/8 w - - 0 1',
  moves: [],
};

export const lessonItems = (lesson: string): Item[] =>
  lessonOf(lesson)?.steps.map(({ id }) => ({ id, name: `${lesson}/${id}` })) ??
  [];

const LETTERS = { headline: 110, text: 300 };

/** A sentence that is too long by itself is cut between words. */
const partsOf = (sentence: string) =>
  sentence.match(
    new RegExp(
      `\\S.{0,${LETTERS.text - 1}}(?=\\s|$)|\\S{1,${LETTERS.text}}`,
      'gsu',
    ),
  ) ?? [];

function pagesOf(text: string): string[] {
  if (text.length <= LETTERS.text) return [text];
  const pages: string[] = [];
  for (const part of sentencesIn(text).flatMap(partsOf)) {
    const joined = sentences(pages.at(-1), part);
    if (joined.length <= LETTERS.text) pages.pop();
    pages.push(joined.length <= LETTERS.text ? joined : part);
  }
  return pages;
}

/** A clicker cannot scroll, so a long comment takes several presses. */
export const paged = (pictures: readonly Picture[]): Picture[] =>
  pictures.flatMap((picture) => {
    const isLong = picture.headline.length > LETTERS.headline;
    const headline = isLong ? '' : picture.headline;
    const pages = pagesOf(sentences(isLong && picture.headline, picture.text));
    return pages.map((text, i) => {
      const goesOn = i < pages.length - 1;
      return { ...picture, headline, text: sentences(text, goesOn && '…') };
    });
  });

export interface Opened extends Slide {
  readonly asked: readonly [Picture, ...Picture[]];
}

async function open(item: Item): Promise<Opened> {
  const slide = await slideOf(item);
  const [first, ...rest] = slide ? paged(askedPictures(slide)) : [];
  if (!slide || !first) throw new RangeError('That is no slide');
  return { ...slide, asked: [first, ...rest] };
}

/** One that cannot be shown says so, and the show goes on. */
export const openSlide = (item: Item = EMPTY_BOARD): Promise<Opened> =>
  open(item).catch(() => open({ ...EMPTY_BOARD, comment: say('cannot-show') }));
