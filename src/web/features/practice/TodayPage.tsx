// Today's practice from end to end: old mistakes, a few puzzles, and a stop.
import { House, Puzzle } from 'lucide-react';
import { useState } from 'react';
import say from '#words/today';
import { dayOf } from '../../../learner/schedule/cards.ts';
import { NO_PRACTICE, withAttempts } from '../../../learner/summary.ts';
import { PUZZLES_A_DAY, practiceOn } from '../../../learner/today.ts';
import { LinkButton } from '../../kit/Button.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { PUZZLES_PATH } from '../../routes.ts';
import { attempts, useAttempts } from '../../storage/practice.ts';
import MistakesPage from './mistakes/MistakesPage.tsx';
import { Session } from './puzzles/Session.tsx';
import { Rest } from './Rest.tsx';

function puzzlesLeft(): number {
  const today = dayOf(Date.now());
  const log = attempts.get();
  const since = log.slice(log.findLastIndex((it) => dayOf(it.at) < today) + 1);
  return practiceOn(withAttempts(NO_PRACTICE, since), today).puzzles;
}

function Puzzles() {
  useAttempts();
  // Counted between puzzles, so that the last one stays until it is left.
  const [left, setLeft] = useState(puzzlesLeft);
  if (left > 0) {
    const number = PUZZLES_A_DAY - left + 1;
    return (
      <Session
        title={say('puzzle', { number, count: PUZZLES_A_DAY })}
        onNext={() => setLeft(puzzlesLeft())}
      />
    );
  }
  return (
    <Sheet title={say('title')}>
      <Rest words={say('done')} isEarned>
        <LinkButton href="/" look="primary" icon={House}>
          {say('home')}
        </LinkButton>
        <LinkButton href={PUZZLES_PATH} icon={Puzzle}>
          {say('more')}
        </LinkButton>
      </Rest>
    </Sheet>
  );
}

export default function TodayPage() {
  return <MistakesPage after={<Puzzles />} />;
}
