// What a file or a pasted text comes to: sets within the limits, and what was left out.
import type { AuthorLine, Note } from '../../exercise/goals/lines.ts';
import { nameOf } from '../names.ts';
import { bytesOf } from '../schema.ts';
import {
  hasAnswer,
  type Item,
  isOwn,
  type NewItem,
  type OwnItem,
  type OwnSet,
  SET_LIMITS,
} from '../set.ts';
import { type Chapter, type ChapterFault, chaptersOf } from './chapters.ts';
import { isListOfPositions, positionsIn } from './positions.ts';

/** docs/teach.md lists these. */
export const IMPORT_LIMITS = { megabytes: 5, chapters: 1000 };

export type Refusal =
  | { readonly kind: 'nothing-there' | 'study-address' | 'address' }
  | {
      readonly kind: 'file-too-large' | 'too-many-chapters';
      readonly most: number;
    };

/** All but `shortened` cost the chapter. */
export interface Remark {
  /** From 1. */
  readonly number: number;
  readonly title: string | undefined;
  readonly fault:
    | ChapterFault
    | { readonly kind: 'too-big' }
    | { readonly kind: 'shortened'; readonly most: number };
}

export interface Intake {
  /** One for each study, of any size. */
  readonly sets: readonly OwnSet[];
  readonly remarks: readonly Remark[];
}

interface Aids {
  /** For a set that the text does not name. */
  readonly title: string;
  withId(item: NewItem): Item;
  /** Whether this release has an exercise of that name. */
  isKnown(name: string): Promise<boolean>;
  /** Lets the page draw. */
  pause(): Promise<void>;
}

/** Never through the middle of a character. */
export const shortened = (text: string, most: number): string =>
  text.length <= most
    ? text
    : `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…`;

function withinLimits(item: Omit<OwnItem, 'id'>) {
  let isShortened = false;
  function fitted<T extends Note>(note: T): T {
    const { comment = '' } = note;
    if (comment.length <= SET_LIMITS.commentLetters) return note;
    isShortened = true;
    return { ...note, comment: shortened(comment, SET_LIMITS.commentLetters) };
  }
  const fittedLine = (line: AuthorLine): AuthorLine =>
    line.map(({ instead, ...node }) => ({
      ...fitted(node),
      ...(instead && { instead: instead.map(fittedLine) }),
    }));
  const fit = { ...fitted(item), moves: fittedLine(item.moves) };
  return { fit, isShortened };
}

const titled = (text: string) => shortened(text, SET_LIMITS.titleLetters);

/** Leaves room for the longest title. */
const ROOM = SET_LIMITS.bytes - 8 * SET_LIMITS.titleLetters;

const sizeOf = (item: Item) => bytesOf({ title: '', items: [item] });

async function taken(
  chapter: Chapter,
  title: string | undefined,
  aids: Aids,
): Promise<{ item?: Item; fault?: Remark['fault'] }> {
  const { borrowed: name } = chapter;
  if (name && (await aids.isKnown(name)))
    return { item: aids.withId({ name }) };
  if (!chapter.ok) return { fault: chapter.error };
  const { fit, isShortened } = withinLimits(chapter.value);
  const item = aids.withId({ ...(title && { title: titled(title) }), ...fit });
  if (sizeOf(item) > ROOM) return { fault: { kind: 'too-big' } };
  const most = SET_LIMITS.commentLetters;
  return isShortened ? { item, fault: { kind: 'shortened', most } } : { item };
}

const ADDRESS = /https?:\/\/|www\.|lichess\.org\//i;

function refusalOf(text: string): Refusal | undefined {
  if (!text.trim()) return { kind: 'nothing-there' };
  if (text.length > IMPORT_LIMITS.megabytes * 1e6)
    return { kind: 'file-too-large', most: IMPORT_LIMITS.megabytes };
  if ((text.match(/^\[Event /gm)?.length ?? 0) > IMPORT_LIMITS.chapters)
    return { kind: 'too-many-chapters', most: IMPORT_LIMITS.chapters };
  const isAddress = ADDRESS.test(text) && !/[[{]|\b1\./.test(text);
  if (!isAddress || isListOfPositions(text)) return undefined;
  return {
    kind: /lichess\.org\/(api\/)?study/.test(text)
      ? 'study-address'
      : 'address',
  };
}

export async function intakeOf(
  text: string,
  aids: Aids,
): Promise<Intake | Refusal> {
  const refusal = refusalOf(text);
  if (refusal) return refusal;
  const chapters: Chapter[] = [];
  for (const chapter of isListOfPositions(text)
    ? positionsIn(text)
    : chaptersOf(text)) {
    if (chapters.push(chapter) > IMPORT_LIMITS.chapters)
      return { kind: 'too-many-chapters', most: IMPORT_LIMITS.chapters };
    await aids.pause();
  }
  if (chapters.length === 0) return { kind: 'nothing-there' };
  const [event, another] = new Set(chapters.flatMap((it) => it.event ?? []));
  const shared = another === undefined ? event : undefined;
  const studies = new Map<string, Item[]>();
  const remarks: Remark[] = [];
  for (const [i, chapter] of chapters.entries()) {
    const title = chapter.title ?? (shared ? undefined : chapter.event);
    const { item, fault } = await taken(chapter, title, aids);
    const study = titled(chapter.study ?? shared ?? aids.title);
    if (item && !studies.get(study)?.push(item)) studies.set(study, [item]);
    if (fault)
      remarks.push({ number: i + 1, title: title && titled(title), fault });
  }
  return {
    sets: [...studies].map(([title, items]) => ({ title, items })),
    remarks,
  };
}

/** The first part is what fits after `held`, and may be empty. */
export function inParts(
  items: readonly Item[],
  held: readonly Item[] = [],
): Item[][] {
  const parts: Item[][] = [[]];
  let [count, bytes] = [held.length, bytesOf({ title: '', items: held })];
  for (const item of items) {
    const size = sizeOf(item);
    if (count >= SET_LIMITS.items || bytes + size > ROOM) {
      parts.push([]);
      [count, bytes] = [0, 0];
    }
    parts.at(-1)?.push(item);
    [count, bytes] = [count + 1, bytes + size];
  }
  return parts;
}

/** Slides often share a board, so their words tell them apart. */
const keyOf = (item: Item): string =>
  isOwn(item) && !hasAnswer(item)
    ? JSON.stringify([nameOf(item), item.title || '', item.comment || ''])
    : nameOf(item);

/** Those of `items` that are not among `held`. */
export function newAmong(
  items: readonly Item[],
  held: readonly Item[],
): Item[] {
  const keys = new Set(held.map(keyOf));
  return items.filter((it) => !keys.has(keyOf(it)));
}
