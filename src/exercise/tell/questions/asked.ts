// The words of each question, and the labels of its options.
import { type Color, opposite } from 'adoube/rules';
import say from '#words/questions';
import { fileOf, rankOf } from '../../../analysis/tactics/geometry.ts';
import { numbered, sanOf } from '../../../analysis/tactics/steps.ts';
import { sentences } from '../../../words/sentences.ts';
import type { Asked, Background } from '../../judges/questions/asked.ts';
import { wordsUnder } from '../../own-words.ts';
import type { Tellers, ToldQuestion } from '../told.ts';
import { partsOf } from './marks.ts';
import { signsOf } from './notation.ts';
import { named } from './weighing.ts';

type Labels = Readonly<Partial<Record<string, string>>>;

/** A message's other attributes label its options. `before` leads its caption. */
function asking(
  words: Labels & { ask: string; hint: string },
  before?: string,
): ToldQuestion {
  const labels: Labels = { ...say('options'), ...words };
  const option = (code: string) => labels[code] ?? code;
  return { ...words, caption: sentences(before, words.caption), option };
}

function narrated({ venue, quiet, doings }: Background, you: Color): string {
  const told = doings.map((doing, i) => {
    const place = { you, isFirst: i === 0 };
    if (doing.type === 'move') return say('did-move', { ...doing, ...place });
    if (doing.type === 'touch') return say('did-touch', { ...doing, ...place });
    return say(`did-${doing.type}`, { ...doing, ...place });
  });
  return sentences(
    venue && say('venue', { venue }),
    quiet && say('quiet-moves', quiet),
    ...told,
  );
}

/** A question whose facts are all that its message needs. */
const plain = (
  question: Asked & {
    kind:
      | 'find-threat'
      | 'turn-board'
      | 'is-safe'
      | 'is-bait'
      | 'worth'
      | 'who-leads'
      | 'is-good-trade'
      | 'can-catch'
      | 'which-slip'
      | 'do-better';
  },
  you: Color,
) => asking(say.about({ ...question, you }));

/** A set of more roles than this is all of a side's pieces. */
const FEW_ROLES = 3;

export const ASKED: Tellers<Asked, ToldQuestion> = {
  'find-threat': plain,
  'turn-board': plain,
  'is-safe': plain,
  'is-bait': plain,
  worth: plain,
  'who-leads': plain,
  'is-good-trade': plain,
  'can-catch': plain,
  'which-slip': plain,
  'do-better': plain,
  mark: ({ set }) => asking(say.about(set), say('mark-caption')),
  'find-square': ({ square }) => asking(say('find-square', partsOf(square))),
  'name-square'({ square }, you) {
    // Someone who cannot see the ring is told where it is, without its name.
    const counted = (index: number) =>
      you === 'white' ? index + 1 : 8 - index;
    const [column, row] = [counted(fileOf(square)), counted(rankOf(square))];
    return asking(say('name-square', { you, column, row }));
  },
  'set-up': ({ roles }) =>
    asking(say('set-up', { roles, isArmy: roles.length > FEW_ROLES })),
  standing: ({ asks, turn, background }, you) =>
    asking(
      say(`standing-${asks}`, { turn, other: opposite(turn) }),
      asks === 'flag' ? undefined : narrated(background, you),
    ),
  deed: ({ deed, background }, you) =>
    asking(say.about(deed), narrated(background, you)),
  'which-is-better': ({ steps }) =>
    asking({
      ...say('which-is-better'),
      ...Object.fromEntries(
        steps.map((it) => [sanOf(it), say('move-label', named(it))]),
      ),
    }),
  'whose-clock': ({ background }, you) =>
    asking(say('whose-clock'), narrated(background, you)),
  'time-left': ({ sum, san }) =>
    asking(
      say('time-left', { ...sum, san }),
      sentences(
        sum.increment > 0 && say('with-increment', sum),
        sum.delay > 0 && say('with-delay', sum),
      ),
    ),
  'read-move': ({ step }) => asking(say('read-move', signsOf(step))),
  'write-move': ({ step }) => asking(say('write-move', step)),
  replay: ({ line }) =>
    asking(say('replay', { only: line.length > 1 ? undefined : line[0] })),
  'why-slip': ({ step, seconds }) =>
    asking(say('why-slip', { move: numbered(step), thinks: seconds })),
  authored({ words }) {
    const own = wordsUnder(words);
    return asking({ ...own, ask: own.ask ?? '', hint: say('authored-hint') });
  },
};
