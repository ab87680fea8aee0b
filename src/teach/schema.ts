// The shape of a set, and its limits. It knows no chess, so the club can afford it.
import * as z from 'zod/mini';
import type { AuthorLine, Note } from '../exercise/goals/lines.ts';
import {
  type Item,
  isOwn,
  type OwnItem,
  type OwnSet,
  SET_LIMITS,
} from './set.ts';

const text = (most: number) => z.string().check(z.maxLength(most));

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

const note = {
  comment: z.optional(z.string()),
  marks: z.optional(z.array(z.string().check(z.regex(/^([a-h][1-8]){1,2}$/)))),
};

/** Each depth has a schema of its own, so that no input can exhaust the stack. */
function lineAt(depth: number): z.ZodMiniType<AuthorLine> {
  if (depth > SET_LIMITS.depth) return z.never();
  const variation = z.lazy(() => lineAt(depth + 1).check(z.minLength(1)));
  return z.array(
    z.object({
      ...note,
      move: text(12),
      isRight: z.optional(z.boolean()),
      instead: z.optional(z.array(variation)),
    }),
  );
}

const ownItem = z.object({
  ...note,
  id,
  title: z.optional(z.string()),
  fen: text(120),
  played: z.optional(text(120)),
  moves: lineAt(0),
  isAlone: z.optional(z.boolean()),
  isShown: z.optional(z.boolean()),
  dismissed: z.optional(z.array(z.string())),
});

const borrowedItem = z.strictObject({ id, name: text(200) });

const item = z.union([ownItem, borrowedItem]);

const shape = z.object({ title: z.string(), items: z.array(item) });

export interface SetFault {
  readonly kind:
    | 'too-many-items'
    | 'too-big'
    | 'title-too-long'
    | 'comment-too-long'
    | 'line-too-long'
    | 'too-deep';
  readonly most: number;
}

function* linesIn(
  line: AuthorLine,
  depth = 0,
): Generator<[AuthorLine, number]> {
  yield [line, depth];
  if (depth > SET_LIMITS.depth) return;
  for (const { instead = [] } of line)
    for (const variation of instead) yield* linesIn(variation, depth + 1);
}

const past = (kind: SetFault['kind'], most: number, found = 0) =>
  found > most ? { kind, most } : undefined;

const titleFault = (title = '') =>
  past('title-too-long', SET_LIMITS.titleLetters, title.length);

const commentFault = ({ comment }: Note) =>
  past('comment-too-long', SET_LIMITS.commentLetters, comment?.length);

/** The first limit that one exercise is past. */
function itemFault(item: Omit<OwnItem, 'id'>): SetFault | undefined {
  let fault = titleFault(item.title) ?? commentFault(item);
  for (const [line, depth] of linesIn(item.moves))
    fault ??=
      past('too-deep', SET_LIMITS.depth, depth) ??
      past('line-too-long', SET_LIMITS.plies, line.length) ??
      line.map(commentFault).find(Boolean);
  return fault;
}

export const bytesOf = ({ title, items }: OwnSet): number =>
  new TextEncoder().encode(JSON.stringify({ title, items })).length;

/** The first limit that a set is past. */
export const setFault = (set: OwnSet): SetFault | undefined =>
  titleFault(set.title) ??
  past('too-many-items', SET_LIMITS.items, set.items.length) ??
  set.items.filter(isOwn).map(itemFault).find(Boolean) ??
  past('too-big', SET_LIMITS.bytes, bytesOf(set));

const hasOwnIds = ({ items }: OwnSet) =>
  new Set(items.map((it) => it.id)).size === items.length;

export const ownSetSchema: z.ZodMiniType<OwnSet> = z.pipe(
  shape,
  z
    .custom<z.infer<typeof shape>>()
    .check(z.refine((set) => hasOwnIds(set) && !setFault(set))),
);

/** Whatever may stand in a set. */
export const itemSchema: z.ZodMiniType<Item> = z.pipe(
  item,
  z
    .custom<z.infer<typeof item>>()
    .check(z.refine((it) => !setFault({ title: '', items: [it] }))),
);

export const isSoundSet = (set: unknown): boolean =>
  ownSetSchema.safeParse(set).success;
