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

/** Wrong answers that are too many to try get this many letters. */
const WRONG_LETTERS = {
  move: 150,
  play: 150,
  mark: 130,
  place: 110,
  type: 130,
  choose: 0,
};

function cardsOf({ runner, ...props }: Props, own: OwnWords | undefined) {
  const fresh = startRun(runner.run.task, runner.run.terms);
  const cardOf = (run: Run, told = tellRun(run, own, trayOf(run)[0]?.role)) => (
    <RunCard {...props} runner={{ ...runner, run }} told={told} />
  );
  const words = standIn(WRONG_LETTERS[fresh.task.mechanic]);
  return [
    ...foreseenRuns(fresh).map((run) => cardOf(run)),
    cardOf(fresh, { ...tellRun(fresh), words }),
  ].map((card, i) => <div key={String(i)}>{card}</div>);
}

export function useForeseen(props: Props, own: OwnWords | undefined) {
  const [first] = useState({ props, own });
  const isYoung = useIsYoung();
  return useMemo(() => cardsOf(first.props, first.own), [first, isYoung]);
}
