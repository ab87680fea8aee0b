// A pupil's homework, as places to go.
import { History } from 'lucide-react';
import { useState } from 'react';
import say from '#words/homework';
import { shelved, type Worked } from '../../club/homework/own-homework.ts';
import { describeTally, isComplete } from '../../club/homework/tally.ts';
import { tellSubject, tellWhen } from '../../club/homework/tell-homework.ts';
import { Meter } from '../kit/Meter.tsx';
import { Fold } from '../kit/Panel.tsx';
import { Tile, Tiles } from '../kit/Tiles.tsx';
import { homeworkPath } from '../routes.ts';
import { SubjectPicture } from '../teach/SubjectPicture.tsx';

interface TileProps {
  work: Worked;
  today: string;
  isNext?: boolean;
}

function noteOn({ work, today }: TileProps): string {
  const tally = describeTally(work);
  if (!work.due || isComplete(work)) return tally;
  const when = tellWhen(work.due, today);
  return work.done > 0 ? say('when-and-tally', { when, tally }) : when;
}

export function HomeworkTile(props: TileProps) {
  const { work, isNext = false } = props;
  return (
    <Tile
      href={homeworkPath(work.id)}
      title={tellSubject(work.material)}
      note={noteOn(props)}
      isDone={isComplete(work)}
      isNext={isNext}
      picture={<SubjectPicture {...work.material} />}
    >
      <Meter done={work.done} of={work.of} />
    </Tile>
  );
}

export function HomeworkTiles(props: {
  all: readonly Worked[];
  today: string;
}) {
  const { all, today } = props;
  const { toDo, done, earlier } = shelved(all, today);
  const [isOpen, onToggle] = useState(false);
  const tilesOf = (some: readonly Worked[]) =>
    some.length > 0 && (
      <Tiles isSlim>
        {some.map((work) => (
          <HomeworkTile
            key={work.id}
            {...{ work, today }}
            isNext={work === toDo[0]}
          />
        ))}
      </Tiles>
    );
  return (
    <>
      {tilesOf([...toDo, ...done])}
      {earlier.length > 0 && (
        <Fold
          title={say('earlier', { count: earlier.length })}
          icon={History}
          onToggle={onToggle}
        >
          {isOpen && tilesOf(earlier)}
        </Fold>
      )}
    </>
  );
}
