// The learner's latest games, all reviewed, and the mistakes that come up most.

import {
  BookOpen,
  ChartColumn,
  Lightbulb,
  Pause,
  Play,
  Search,
  Swords,
  Trophy,
} from 'lucide-react';
import { useMemo } from 'react';
import say from '#words/commonest';
import { weaknessesIn } from '../../../../learner/habits/commonest.ts';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { useLoaded } from '../../../kit/use-loaded.ts';
import { NEW_GAME_PATH, PROGRESS_PATH } from '../../../routes.ts';
import { latestEntries, loadHabits } from '../../../storage/own-games.ts';
import { type Latest, type Reviews, useReviews } from './use-reviews.ts';
import { WeaknessPanel } from './WeaknessPanel.tsx';

async function loadLatest(): Promise<Latest> {
  const entries = await latestEntries();
  return { entries, games: await loadHabits(entries) };
}

function NoGames() {
  return (
    <Empty picture={<BookOpen />} {...say('no-games')}>
      <LinkButton href={NEW_GAME_PATH} look="primary" icon={Swords}>
        {say('play-a-game')}
      </LinkButton>
      <LinkButton href="/games" icon={BookOpen}>
        {say('your-games')}
      </LinkButton>
    </Empty>
  );
}

function Work({ reviews }: { reviews: Reviews }) {
  const { games, left, share, isWorking, trouble, start, stop } = reviews;
  const [all, done] = [games.length, games.length - left];
  return (
    <Strip
      picture={<Search />}
      isUrgent={left > 0}
      action={
        left > 0 && (
          <Button
            look={isWorking ? undefined : 'primary'}
            icon={isWorking ? Pause : Play}
            onClick={isWorking ? stop : start}
          >
            {isWorking ? say('stop') : say('start', { done })}
          </Button>
        )
      }
    >
      <p role="status">
        {isWorking
          ? say('working', { number: done + 1, all })
          : say('standing', { all, done, left })}
      </p>
      {left > 0 && <Meter done={done + (isWorking ? share : 0)} of={all} />}
      {trouble && <p role="alert">{say(trouble)}</p>}
    </Strip>
  );
}

function Findings({ latest }: { latest: Latest }) {
  const reviews = useReviews(latest);
  const { games, left } = reviews;
  const weaknesses = useMemo(() => weaknessesIn(games), [games]);
  if (games.length === 0) return <NoGames />;
  return (
    <>
      <Work reviews={reviews} />
      {weaknesses.map((weakness, i) => (
        <WeaknessPanel
          key={weakness.topic}
          {...{ weakness, entries: latest.entries }}
          number={i + 1}
          isNext={i === 0 && left === 0}
        />
      ))}
      {weaknesses.length > 0 && latest.entries.some(({ you }) => you) && (
        <Note>{say('comes-back')}</Note>
      )}
      {weaknesses.length + left === 0 && (
        <Empty picture={<Trophy />} {...say('none-found')} />
      )}
      {weaknesses.length === 0 && left > 0 && (
        <Empty picture={<Lightbulb />} {...say('to-come')} />
      )}
      <ButtonRow>
        <LinkButton href={PROGRESS_PATH} icon={ChartColumn}>
          {say('see-progress')}
        </LinkButton>
        <LinkButton href="/games" icon={BookOpen}>
          {say('your-games')}
        </LinkButton>
      </ButtonRow>
    </>
  );
}

export default function CommonestPage() {
  const latest = useLoaded(loadLatest);
  return (
    <Sheet title={say('title')} isWide>
      {latest && <Findings latest={latest} />}
    </Sheet>
  );
}
