// What a set and its exercises are called.

import say from '#words/sets';
import { outlineOf, titleOf } from '../course/outline.ts';
import { tidyName } from '../text/names.ts';
import { type Item, isOwn, type OwnSet } from './set.ts';

export const titleOfSet = ({ title }: Pick<OwnSet, 'title'>): string =>
  tidyName(title) || say('untitled');

/** It may be a whole question, so give it room or cut it short. */
export function titleOfItem(item: Item): string {
  if (isOwn(item))
    return (
      tidyName(item.title ?? '') || item.comment?.trim() || say('a-position')
    );
  const lesson = outlineOf(item.name.replace(/^set:|\/.*/g, ''));
  return lesson ? titleOf(lesson) : say('a-puzzle');
}
