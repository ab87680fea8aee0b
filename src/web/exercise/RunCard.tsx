// All that stands beside an exercise's board: the card, the answers, the buttons.
import type { Role } from 'adoube/rules';
import type { ReactNode } from 'react';
import { isUnderReview, isWon, type Run } from '../../exercise/run/run.ts';
import type { ToldRun } from '../../exercise/tell/told.ts';
import type { Mood } from '../../play/mood.ts';
import { Sightings } from '../board/Sightings.tsx';
import { Pip } from '../kit/art/Face.tsx';
import { Card } from '../kit/Card.tsx';
import type { Tone } from '../kit/tone.ts';
import { Answers } from './Answers.tsx';
import { Foot, type FootProps } from './Foot.tsx';

interface Props extends FootProps {
  told: ToldRun;
  /** In place of Pip's. */
  face?: ReactNode;
  inHand?: Role | undefined;
  onPickUp?(role: Role): void;
}

export function toneOf(run: Run): Tone | undefined {
  const { verdict, task } = run;
  if (isWon(run)) return 'good';
  if (verdict?.outcome !== 'wrong' || isUnderReview(run)) return undefined;
  const isCoached = task.mechanic === 'move' && task.refute && run.isHalted;
  return isCoached ? 'caution' : 'refusal';
}

function moodOf(run: Run): Mood {
  if (isWon(run)) return 'glad';
  return run.account.hints > 0 && !run.verdict ? 'eager' : 'calm';
}

export function RunCard(props: Props) {
  const { runner, told, inHand, onPickUp } = props;
  const { run } = runner;
  const { words, asides, ruling, spoken, scene } = told;
  const isChoosing = run.task.mechanic === 'choose' && !run.isHalted;
  const compared = scene.exhibit?.compared;
  return (
    <>
      <Card
        {...{ words, asides, ruling, spoken }}
        isSilent
        face={props.face ?? <Pip mood={moodOf(run)} />}
        tone={toneOf(run)}
        edition={run.verdicts}
        question={isChoosing ? 'choose' : undefined}
      >
        {!run.isHalted && <Answers {...{ runner, inHand, onPickUp }} />}
      </Card>
      {compared && <Sightings {...compared} orientation={scene.orientation} />}
      <Foot {...props} lesson={told.lesson} />
    </>
  );
}
