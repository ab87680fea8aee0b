import type { Color } from 'adoube/rules';
import { ArrowRight, RotateCcw, Users } from 'lucide-react';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/small-game-page';
import { lessonsAfter } from '../../../../course/outline.ts';
import { raceOf } from '../../../../course/races.ts';
import {
  SMALL_GAMES,
  type SmallGame,
  smallGameWords,
} from '../../../../course/small-games.ts';
import { isWon } from '../../../../exercise/run/run.ts';
import { TERMS } from '../../../../exercise/run/terms.ts';
import { LEVELS, type Level } from '../../../../exercise/small-games/levels.ts';
import { smallGameTask } from '../../../../exercise/small-games/task.ts';
import { isDone } from '../../../../learner/progress.ts';
import { gameStep, hasPlayed } from '../../../../learner/small-games.ts';
import { ExerciseScreen } from '../../../exercise/ExerciseScreen.tsx';
import { MinorButton } from '../../../exercise/Foot.tsx';
import { Heading } from '../../../exercise/LessonBars.tsx';
import { usePlace } from '../../../exercise/use-place.ts';
import { type Runner, useRun } from '../../../exercise/use-run.ts';
import { Face } from '../../../kit/art/Face.tsx';
import { Button } from '../../../kit/Button.tsx';
import { Choices } from '../../../kit/Choices.tsx';
import { NotFound } from '../../../kit/Message.tsx';
import { Onward } from '../../../kit/Onward.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { NEXT_LESSON_PATH } from '../../../routes.ts';
import {
  progress,
  recordStep,
  useProgress,
} from '../../../storage/progress.ts';
import styles from './Games.module.css';
import { LevelChoice, nameOf } from './LevelChoice.tsx';
import { moodOf } from './mood.ts';
import { Scoreboard } from './Scoreboard.tsx';

/** The learner's side, or both for two people. */
type Side = Color | 'both';

interface Table {
  readonly level: Level;
  readonly side: Side;
}

const EASY: Table = { level: LEVELS[0], side: 'white' };

interface Props extends Table {
  game: SmallGame;
  onChange(changes: Partial<Table>): void;
}

function Buttons({
  runner,
  level,
  side,
  onChange,
}: Props & { runner: Runner }) {
  const [, navigate] = useLocation();
  const { run, send } = runner;
  const again = { icon: RotateCcw, onClick: () => send({ type: 'restart' }) };
  const onward = {
    icon: ArrowRight,
    onClick: () => navigate(NEXT_LESSON_PATH),
  };
  if (!run.isHalted) {
    const hasBegun = run.attempt.trail.length > 0;
    return (
      hasBegun && <MinorButton {...again}>{common('start-again')}</MinorButton>
    );
  }
  if (!isWon(run)) {
    return (
      <>
        <Button {...onward}>{say('go-on')}</Button>
        <Onward {...again}>{say('play-again')}</Onward>
      </>
    );
  }
  const harder = side !== 'both' && LEVELS[LEVELS.indexOf(level) + 1];
  return (
    <>
      <MinorButton {...again}>{say('play-again')}</MinorButton>
      {harder && (
        <Button onClick={() => onChange({ level: harder })}>
          <span className={styles.buttonFace}>
            <Face opponent={harder} mood="eager" />
          </span>
          {say('play-harder', { name: nameOf(harder) })}
        </Button>
      )}
      <Onward {...onward}>{say('go-on')}</Onward>
    </>
  );
}

function OtherWays({ game, side, onChange }: Props) {
  // Black has no army to give mate with.
  const sides: Side[] =
    game.aim === 'mate' ? ['white', 'both'] : ['white', 'black', 'both'];
  return (
    <Fold title={say('other-ways')} icon={Users}>
      <Choices
        legend={say('who-plays')}
        choices={sides.map((value) => ({
          value,
          label: say('side', { value }),
        }))}
        value={side}
        onChange={(value) => onChange({ side: value })}
      />
    </Fold>
  );
}

function Playing(props: Props) {
  const { game, level, side, onChange } = props;
  const rival = side === 'both' ? undefined : level;
  const you = side === 'both' ? 'white' : side;
  const runner = useRun({
    exercise: `small-game:${game.id}:${side}:${rival ?? ''}`,
    task: () =>
      smallGameTask(raceOf(game, you === 'white' ? rival : undefined), {
        rival: rival ?? 'friend',
        you,
      }),
    terms: {
      ...TERMS[rival ? 'game' : 'friends'],
      untaught: lessonsAfter(game.after),
    },
    onResult() {
      const step = rival && gameStep(game, rival);
      if (step && !isDone(progress.get(), step)) recordStep(step, 'solved');
    },
  });
  const { run } = runner;
  const race = run.situation?.race;
  const { title, rules } = smallGameWords(game);
  const face = rival && race && (
    <Face opponent={rival} mood={moodOf(race, you)} />
  );
  return (
    <ExerciseScreen
      {...{ runner, face }}
      own={you === 'white' ? { say: rules } : {}}
      above={
        <>
          <Heading title={title} />
          <LevelChoice
            {...{ game, rival }}
            onChange={(it) => onChange({ level: it, side: you })}
          />
        </>
      }
      below={
        race && <Scoreboard {...{ race, you, rival }} isWon={isWon(run)} />
      }
      buttons={<Buttons {...{ ...props, runner }} />}
    >
      <OtherWays {...props} />
    </ExerciseScreen>
  );
}

function Game({ game }: { game: SmallGame }) {
  const [place, setTable] = usePlace(() => EASY);
  // An older page kept only the side here.
  const table = place.level ? place : EASY;
  // The log is in before this looks at it. A game that was seen is not offered again.
  useProgress();
  useEffect(() => {
    if (!hasPlayed(progress.get(), game))
      recordStep(gameStep(game, LEVELS[0]), 'skipped');
  }, [game]);
  return (
    <Playing
      key={table.level + table.side}
      {...{ game, ...table }}
      onChange={(changes) => setTable({ ...table, ...changes })}
    />
  );
}

export default function SmallGamePage({ params }: { params: { id?: string } }) {
  const game = SMALL_GAMES.find(({ id }) => id === params.id);
  return game ? <Game key={game.id} game={game} /> : <NotFound />;
}
