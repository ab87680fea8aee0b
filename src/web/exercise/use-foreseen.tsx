// The cards that an exercise may come to, for which its board leaves room.
import { type ComponentProps, useMemo, useState } from 'react';
import type { OwnWords } from '../../exercise/own-words.ts';
import { foreseenRuns } from '../../exercise/run/foresee.ts';
import { startRun } from '../../exercise/run/reduce.ts';
import type { Run } from '../../exercise/run/run.ts';
import { tellRun } from '../../exercise/tell/run.ts';
import { standIn } from '../kit/stand-in.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import { trayOf } from './Answers.tsx';
import { RunCard } from './RunCard.tsx';

type Props = Omit<ComponentProps<typeof RunCard>, 'told'>;

/** Of filler. `npm run test:sizes` fails if a real card needs more room. */
const LETTERS = { short: 130, move: 175, ruling: 240, method: 330 };

/** For the cards that only the learner's answer, or the computer, will decide. */
function lettersFor({ task, situation, terms }: Run): number {
  switch (task.mechanic) {
    case 'choose':
      return 0;
    case 'mark':
      return task.isSingle ? LETTERS.short : LETTERS.ruling;
    case 'move':
      return terms.isGraded ? LETTERS.move : LETTERS.ruling;
    case 'play': {
      const isEnding = situation?.game && !situation.race;
      return isEnding && terms.hints !== 'none' ? LETTERS.method : LETTERS.move;
    }
    default:
      return LETTERS.short;
  }
}

function foresee({ runner, ...props }: Props, own: OwnWords | undefined) {
  const fresh = startRun(runner.run.task, runner.run.terms);
  const tell = (run: Run) => tellRun(run, own, trayOf(run)[0]?.role);
  const all = [
    ...foreseenRuns(fresh).map((run) => ({ run, told: tell(run) })),
    { run: fresh, told: { ...tell(fresh), words: standIn(lettersFor(fresh)) } },
  ];
  return {
    hasExhibit: all.some(({ told }) => told.scene.exhibit),
    cards: all.map(({ run, told }, i) => (
      <div key={String(i)}>
        <RunCard {...props} runner={{ ...runner, run }} told={told} face=" " />
      </div>
    )),
  };
}

export function useForeseen(props: Props, own: OwnWords | undefined) {
  const [first] = useState({ props, own });
  const isYoung = useIsYoung();
  return useMemo(() => foresee(first.props, first.own), [first, isYoung]);
}
