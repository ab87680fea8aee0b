// What a set and its exercises are called.
import say from '#words/sets';
import { outlineOf, titleOf } from '../course/outline.ts';
import { type Item, isOwn, type OwnSet } from './set.ts';

export const titleOfSet = ({ title }: Pick<OwnSet, 'title'>): string =>
  title.trim() || say('untitled');

/** It may be a whole question, so give it room or cut it short. */
export function titleOfItem(item: Item): string {
  if (isOwn(item))
    return item.title?.trim() || item.comment?.trim() || say('a-position');
  const lesson = outlineOf(item.name.replace(/^set:|\/.*/g, ''));
  return lesson ? titleOf(lesson) : say('a-puzzle');
}
