// A roster as a teacher types or pastes it: one name a line.
import say from '#words/club-class';
import { LONGEST_NAME } from '../../learner/learner.ts';
import { isSameName, tidyName } from '../../text/names.ts';
import { LIMITS } from '../limits.ts';

/** As a list pasted from a document has them: "12. Ann", "• Ben". */
const LIST_MARK = /^(\d+[.)]|[-*•]) /;
const HIDDEN = /[\p{Cc}\p{Bidi_Control}]/gu;

export const tidyPupilName = (text: string): string =>
  tidyName(tidyName(text).replace(HIDDEN, ''));

/** Why a tidied name will not do, beside the others in its class. */
export function faultInPupilName(name: string, others: readonly string[]) {
  if (!name) return say('name-missing');
  if (name.length > LONGEST_NAME)
    return say('name-too-long', {
      start: name.slice(0, LONGEST_NAME),
      most: LONGEST_NAME,
    });
  if (others.some((it) => isSameName(it, name)))
    return say('namesakes', { name });
  return undefined;
}

export const linesOfList = (text: string): string[] =>
  text
    .split(/[\r\n\v\u2028]/)
    .map((line) => tidyPupilName(line).replace(LIST_MARK, ''))
    .filter(Boolean);

export interface Roster {
  readonly names: readonly string[];
  /** While there are any, nobody is to be added. */
  readonly faults: readonly string[];
}

export function readRoster(text: string, enrolled: readonly string[]): Roster {
  const names = linesOfList(text);
  const total = enrolled.length + names.length;
  if (total > LIMITS.pupilsPerClass) {
    const fault = say('class-full', { most: LIMITS.pupilsPerClass, total });
    return { names, faults: [fault] };
  }
  const faults = names.flatMap(
    (name, i) =>
      faultInPupilName(name, [...enrolled, ...names.slice(0, i)]) ?? [],
  );
  return { names, faults: [...new Set(faults)] };
}
