import sayCertificate from '#words/certificate';
import say from '#words/class-progress';
import {
  isCredible,
  type Report,
  stagesWon,
} from '../../../../club/reports/report.ts';
import type { Classroom } from '../../../../club/views.ts';
import {
  STAGES,
  type Stage,
  stageCalled,
  stageWords,
} from '../../../../course/outline.ts';
import { Trouble } from '../../../club/Request.tsx';
import { WhoFor } from '../../../club/WhoFor.tsx';
import { Plant } from '../../../kit/art/Plant.tsx';
import { Desk } from '../../../kit/Desk.tsx';
import { useChosen, useQueryValue } from '../../../kit/use-query.ts';
import {
  type Award,
  badgeAward,
  Certificate,
} from '../../../teach/Certificate.tsx';
import { sectionPath } from '../class/section.ts';
import { Counting } from './Counting.tsx';
import styles from './Progress.module.css';
import { type Pupil, useProgress } from './use-progress.ts';

const IN_FLOWER = 4;

/** It praises only what was done, and says nothing of what was not. */
function explorerAward(report: Report, at: number): Award {
  const done = (['lessons', 'puzzles', 'games'] as const).find(
    (it) => report[it] > 0,
  );
  const count = done ? report[done] : 0;
  return {
    ...sayCertificate('explorer', { done, count }),
    medal: <Plant level={IN_FLOWER} hasDisc />,
    at,
  };
}

function awardFor(report: Report, chosen: Stage | undefined, now: number) {
  const stage = chosen ?? stagesWon(report).at(-1);
  if (!stage) return explorerAward(report, now);
  const wonAt = report.badges[stage.id] ?? now;
  return badgeAward(stage, isCredible(wonAt, now) ? wonAt : now);
}

const winnersOf = (stage: Stage, pupils: readonly Pupil[]) =>
  pupils.filter(({ report }) => report && stage.id in report.badges);

function BadgeChoice({ pupils }: { pupils: readonly Pupil[] }) {
  const [chosen = '', choose] = useQueryValue('stage');
  const stages = STAGES.map((stage) => ({
    id: stage.id,
    ...stageWords(stage),
    count: winnersOf(stage, pupils).length,
  })).filter(({ id, count }) => count > 0 || id === chosen);
  return (
    <label className={styles.choice}>
      {say('certificate-for')}
      <select
        value={chosen}
        onChange={({ target }) => choose(target.value || undefined)}
      >
        <option value="">{say('highest-badge')}</option>
        {stages.map((stage) => (
          <option key={stage.id} value={stage.id}>
            {say('won-by', stage)}
          </option>
        ))}
      </select>
    </label>
  );
}

export default function Certificates({ classroom }: { classroom: Classroom }) {
  const { pupils, waiting, now, trouble } = useProgress(classroom, false);
  const stage = stageCalled(useQueryValue('stage')[0]);
  const entitled = stage ? winnersOf(stage, pupils) : pupils;
  const { chosen } = useChosen(entitled);
  const isWhole = (stage ? pupils : chosen).every(({ report }) => report);
  return (
    <Desk
      title={say('certificates-title', classroom)}
      about={say('certificates-about', {
        count: chosen.length,
        isOne: !!stage,
      })}
      back={{ href: sectionPath(classroom.id, 'progress'), label: say('back') }}
      isPending={!isWhole || chosen.length === 0}
      options={
        <>
          <Trouble>{trouble}</Trouble>
          <Counting waiting={waiting} of={pupils.length} />
          <BadgeChoice pupils={pupils} />
          <WhoFor pupils={entitled} />
        </>
      }
    >
      {chosen.map(
        ({ id, name, report }) =>
          report && (
            <Certificate
              key={id}
              name={name}
              award={awardFor(report, stage, now)}
            />
          ),
      )}
    </Desk>
  );
}
