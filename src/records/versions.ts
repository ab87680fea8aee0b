// Which of two versions of a game holds all that the other does.
import { continues } from '../play/continues.ts';
import type { GameRecord } from '../play/record.ts';

interface Edited {
  readonly edits?: Readonly<Record<string, number>> | undefined;
}

/** Whether one has had every change that the other has had. */
export const descends = (later: Edited, earlier: Edited): boolean =>
  Object.entries(earlier.edits ?? {}).every(
    ([sitting, count]) => (later.edits?.[sitting] ?? 0) >= count,
  );

/** Both stay if they have gone different ways. */
export function laterOf<T>(
  here: T,
  theirs: T,
  holds: (later: T, earlier: T) => boolean,
): T | 'both' {
  if (holds(here, theirs)) return here;
  return holds(theirs, here) ? theirs : 'both';
}

/** A page that is only opened, or woken, stops and starts the clocks. */
function withoutLastPauses(game: GameRecord): GameRecord {
  const last = game.log.findLastIndex(
    ({ type }) => !/^(pause|resume)$/.test(type),
  );
  return { ...game, log: game.log.slice(0, last + 1) };
}

export function laterGame<T extends GameRecord>(here: T, theirs: T) {
  const later = laterOf(here, theirs, continues);
  return later === 'both'
    ? laterOf(here, theirs, (a, b) => continues(a, withoutLastPauses(b)))
    : later;
}

interface Review extends Edited {
  readonly lesson: string;
  readonly moves: readonly unknown[];
  readonly at?: number | undefined;
}

/** The later findings. Of two lessons that were written apart, both. */
export function laterReview<T extends Review>(here: T, theirs: T): T {
  const lead = (theirs.at ?? 0) - (here.at ?? 0);
  const found =
    (lead || theirs.moves.length - here.moves.length) > 0 ? theirs : here;
  const holds = (a: T, b: T) =>
    descends(a, b) && (a.lesson.includes(b.lesson) || !descends(b, a));
  const other = found === here ? theirs : here;
  if (holds(found, other)) return found;
  const edits = { ...found.edits };
  for (const [sitting, count] of Object.entries(other.edits ?? {}))
    edits[sitting] = Math.max(count, edits[sitting] ?? 0);
  if (holds(other, found))
    return lead || found.moves.length > other.moves.length
      ? { ...found, lesson: other.lesson, edits }
      : other;
  const lessons = `${found.lesson}\n${other.lesson}`.split('\n');
  return { ...found, lesson: [...new Set(lessons)].join('\n').trim(), edits };
}
