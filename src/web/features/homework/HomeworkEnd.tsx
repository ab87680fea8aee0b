import { ArrowRight, House, RotateCcw } from 'lucide-react';
import say from '#words/homework';
import { shelved, type Worked } from '../../../club/homework/own-homework.ts';
import { isComplete } from '../../../club/homework/tally.ts';
import { tellSubject } from '../../../club/homework/tell-homework.ts';
import { stageTestedBy, stageWords } from '../../../course/outline.ts';
import { BigWay, EndScreen, Way, Ways } from '../../exercise/end/EndScreen.tsx';
import { Badge } from '../../kit/art/Badge.tsx';
import { Pip } from '../../kit/art/Face.tsx';
import { homeworkPath } from '../../routes.ts';

interface Props {
  work: Worked;
  all: readonly Worked[];
  today: string;
  /** The pupil has just come through it, and is not looking in on finished work. */
  isFresh: boolean;
  /** How many are not solved, and can be opened. */
  open: number;
  onOpen(): void;
  onAgain(): void;
}

export function HomeworkEnd(props: Props) {
  const { work, all, today, isFresh, open, onOpen, onAgain } = props;
  const isFinished = isComplete(work);
  const stage = work.hasBadge && stageTestedBy(work.material);
  const other = shelved(all, today).toDo.find(({ id }) => id !== work.id);
  const home = { icon: House, label: say('home'), to: '/' };
  const onward = other && {
    icon: ArrowRight,
    label: say('next-work', { title: tellSubject(other.material) }),
    to: homeworkPath(other.id),
  };
  const rest = !isFinished &&
    open > 0 && {
      icon: RotateCcw,
      label: say('try-open', { open }),
      to: onOpen,
    };
  const first = rest || onward || home;

  function words() {
    if (rest) return say('some-open', { ...work, open });
    if (!isFinished) return say('rest-will-not-open');
    return stage ? say('badge-won', stageWords(stage)) : say('finished', work);
  }

  return (
    <EndScreen
      back="homework"
      title={tellSubject(work.material)}
      words={words()}
      picture={
        stage ? (
          <Badge stage={stage.id} isEarned />
        ) : (
          <Pip mood={isFinished ? 'glad' : 'eager'} />
        )
      }
      party={isFinished && isFresh ? 'confetti' : undefined}
    >
      <BigWay {...first} short={say(first === home ? 'home' : 'go')} />
      <Ways>
        {isFinished && (
          <Way icon={RotateCcw} label={say('again')} to={onAgain} />
        )}
        {first !== home && <Way {...home} />}
      </Ways>
    </EndScreen>
  );
}
