// The pictures that follow a slide's question.
import { useCallback, useMemo } from 'react';
import say from '#words/projector';
import type { Aids } from '../../../exercise/aids.ts';
import { hasAnswer } from '../../../teach/set.ts';
import { answerPictures } from '../../../teach/slides/answer.ts';
import { type Opened, paged } from '../../../teach/slides/deck.ts';
import {
  type Counted,
  examined,
  givenTo,
  triedPictures,
} from '../../../teach/slides/given.ts';
import type { Picture } from '../../../teach/slides/pictures.ts';
import { useAided } from '../../exercise/use-aided.ts';

const saying = ({ asked: [first] }: Opened, headline: string): Picture[] => [
  { ...first, headline, text: '', options: undefined },
];

/** It is not even worked out until it `isWanted`. */
export function useAnswerPictures(slide: Opened, isWanted: boolean): Picture[] {
  const work = useCallback(
    (aids: Aids) =>
      answerPictures(slide, aids).then(paged, () =>
        saying(slide, say('no-answer')),
      ),
    [slide],
  );
  const has = hasAnswer(slide.item);
  const found = useAided(has && isWanted ? work : undefined);
  return has ? (found ?? saying(slide, '')) : [];
}

/** The coach looks at them while the class is still looking at the question. */
export function useTriedPictures(
  slide: Opened,
  wrong: readonly Counted[] | undefined,
): Picture[] {
  const tried = useMemo(
    () =>
      (wrong ?? []).flatMap(({ answer, count }) => {
        const given = givenTo(slide, answer);
        return given ? { ...given, count } : [];
      }),
    [slide, wrong],
  );
  const work = useCallback(
    async (aids: Aids) => {
      const all = [];
      for (const it of tried)
        all.push({ ...it, ...(await examined(it, aids)) });
      return all;
    },
    [tried],
  );
  const known = useAided(work) ?? tried;
  return useMemo(() => paged(triedPictures(slide, known)), [slide, known]);
}
