// How the learner is getting on, by more than wins.

import {
  ChartColumn,
  Check,
  Play,
  Search,
  Swords,
  Target,
  X,
} from 'lucide-react';
import say from '#words/home-progress';
import sayTopic from '#words/topics';
import { TOPICS } from '../../../../course/topics.ts';
import { oneToWorkOn } from '../../../../learner/habits/commonest.ts';
import {
  EARLY_MOVES,
  type Habits,
  LATEST_GAMES,
} from '../../../../learner/habits/habits.ts';
import {
  type HabitSeries,
  habitSeries,
  ratingSeries,
} from '../../../../learner/habits/series.ts';
import { type DatedRating, ratingHistory } from '../../../../rating/rating.ts';
import { tellRusty } from '../../../../rating/wording.ts';
import { sentences } from '../../../../words/sentences.ts';
import { ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Switch } from '../../../kit/Choices.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { LessonLink } from '../../../kit/LessonLink.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { useStored } from '../../../kit/use-stored.ts';
import {
  COMMONEST_PATH,
  NEW_GAME_PATH,
  REVIEWING_PATH,
} from '../../../routes.ts';
import { latestEntries, loadHabits } from '../../../storage/own-games.ts';
import { changeSettings } from '../../../storage/profile.ts';
import { loadResults } from '../../../storage/results.ts';
import { useSummary } from '../../../storage/summary.ts';
import { useIsYoung, useShowsRatings } from '../../../storage/use-settings.ts';
import { Bars } from './Bars.tsx';
import { GardenPanel } from './GardenPanel.tsx';
import styles from './Progress.module.css';
import { RatingLine } from './RatingLine.tsx';

const MOST_BARS = 10;

type Games = { games: readonly Habits[] };

function RatingChart(props: {
  of: 'game' | 'puzzle';
  history: readonly DatedRating[];
}) {
  const { title, none } = say(`${props.of}-rating`);
  const { latest, ...series } = ratingSeries(props.history, Date.now());
  const known = latest?.isRusty
    ? sentences(say('rating-then', latest), tellRusty())
    : latest && say('rating-now', latest);
  return (
    <Panel title={title}>
      <RatingLine {...series} />
      <Note>{known ?? none}</Note>
    </Panel>
  );
}

function Ratings() {
  const [results, summary] = [useStored(loadResults), useSummary()];
  if (!results || !summary) return null;
  return (
    <div className={styles.charts}>
      <RatingChart of="game" history={ratingHistory(results, Date.now())} />
      <RatingChart of="puzzle" history={summary.puzzleRatings} />
    </div>
  );
}

function WorkOn({ games }: Games) {
  const commonest = oneToWorkOn(games);
  if (!commonest) return null;
  const { topic, times } = commonest;
  return (
    <Panel title={say('work-on')} icon={Target}>
      <p>
        <Marked parts={say('commonest', { topic: sayTopic(topic), times })} />
      </p>
      <ButtonRow>
        <LessonLink id={TOPICS[topic].lesson} look="primary" />
        {'examples' in commonest && (
          <LinkButton href={COMMONEST_PATH} icon={Search}>
            {say('see-commonest')}
          </LinkButton>
        )}
      </ButtonRow>
    </Panel>
  );
}

/** The engine is never started unasked: it is slow on a tablet, and drains it. */
function Unreviewed({ games }: Games) {
  const count = games.filter(({ findings }) => !findings).length;
  if (count === 0) return null;
  const { text, action } = say('unreviewed', { count });
  return (
    <Strip
      picture={<Search />}
      action={
        <LinkButton href={REVIEWING_PATH} icon={Play}>
          {action}
        </LinkButton>
      }
    >
      {text}
    </Strip>
  );
}

const tickOrCross = (value: number) => (value > 0 ? <Check /> : <X />);

function HabitChart({ habit, totals, points, scale }: HabitSeries) {
  const isTally = habit === 'illegal' || habit === 'hanging';
  return (
    <Panel title={say(`${habit}-title`, { earlyMoves: EARLY_MOVES })}>
      {points.length > 0 && (
        <Bars
          points={points.slice(-MOST_BARS)}
          top={scale[1]}
          label={
            isTally ? undefined : (value) => say(`${habit}-value`, { value })
          }
          sign={habit === 'safe' ? tickOrCross : undefined}
          isStrong={({ isHelped }) => !isHelped}
        />
      )}
      <Note>{sentences(...totals.map((it) => say(`${habit}-total`, it)))}</Note>
    </Panel>
  );
}

function HabitCharts({ games }: Games) {
  if (games.length === 0) {
    return (
      <Empty picture={<ChartColumn />} {...say('no-games')}>
        <LinkButton href={NEW_GAME_PATH} look="primary" icon={Swords}>
          {say('play')}
        </LinkButton>
      </Empty>
    );
  }
  const isAnyHelped = games.some(({ isHelped }) => isHelped);
  return (
    <>
      <Note>
        {sentences(
          say('key', { count: LATEST_GAMES }),
          isAnyHelped && say('key-helped'),
        )}
      </Note>
      <div className={styles.charts}>
        {habitSeries(games).map((series) => (
          <HabitChart key={series.habit} {...series} />
        ))}
      </div>
    </>
  );
}

const loadGames = async () => loadHabits(await latestEntries());

export default function ProgressPage() {
  const [isYoung, showsRatings] = [useIsYoung(), useShowsRatings()];
  const games = useStored(loadGames);
  return (
    <Sheet title={say('title')} isWide>
      {games && (
        <>
          <WorkOn games={games} />
          <GardenPanel />
          <Unreviewed games={games} />
          <HabitCharts games={games} />
          {!isYoung && (
            <Switch
              isOn={showsRatings}
              onChange={(isOn) => changeSettings({ hidesRatings: !isOn })}
            >
              {say('show-ratings')}
            </Switch>
          )}
          {showsRatings && <Ratings />}
        </>
      )}
    </Sheet>
  );
}
