import { type Color, type Game, opposite } from 'adoube/rules';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { narrate } from '../../play/narration.ts';
import { learnerColor, opponentSeat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import type { Table, TableState } from '../../play/table.ts';
import { isUnsaved } from '../storage/games.ts';
import { changeSettings } from '../storage/profile.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { useSettings } from '../storage/use-settings.ts';
import { BoardLayout } from '../ui/BoardLayout.tsx';
import { Switch } from '../ui/Choices.tsx';
import { ShortField } from '../ui/ShortField.tsx';
import { Title } from '../ui/Title.tsx';
import { CoachControls } from './CoachButtons.tsx';
import { GameBoard } from './GameBoard.tsx';
import { GameCard } from './GameCard.tsx';
import { GameControls } from './GameControls.tsx';
import styles from './GameScreen.module.css';
import { GuidedTips } from './GuidedTips.tsx';
import { MoveList } from './MoveList.tsx';
import { NEW_GAME_PATH } from './new-game.ts';
import { PlayerBar } from './PlayerBar.tsx';
import { remarkOn } from './remarks.ts';
import { Sightings } from './Sightings.tsx';
import { useGameSounds } from './use-game-sounds.ts';
import { usePlay } from './use-play.ts';
import { useTable } from './use-table.ts';

const RatingNews = lazy(() => import('./RatingNews.tsx'));
const Scoresheet = lazy(() => import('./Scoresheet.tsx'));

function Options({
  isOver,
  isUnaided,
}: {
  isOver: boolean;
  isUnaided?: boolean;
}) {
  const { dots, sound } = useSettings();
  return (
    <div className={styles.options}>
      {!isUnaided && (
        <Switch isOn={dots} onChange={(dots) => changeSettings({ dots })}>
          Dots and tips
        </Switch>
      )}
      <Switch isOn={sound} onChange={(sound) => changeSettings({ sound })}>
        Sound
      </Switch>
      {!isOver && <Link href={NEW_GAME_PATH}>New game</Link>}
    </div>
  );
}

/** Until the press, nothing may give away whether a move was legal. */
function gameAsKnown({ game }: TableState): Game {
  const hidden = game.terms.illegalMoves ? game.unpressed.length : 0;
  return { ...game, plies: game.plies.slice(0, game.plies.length - hidden) };
}

export function GameScreen({ table }: { table: Table }) {
  const settings = useSettings();
  const state = useTable(table);
  const { game, record } = state;
  const showsDots = settings.dots && !record.isUnaided;
  const play = usePlay(table, state, showsDots);
  const [orientation, setOrientation] = useState(learnerColor(record));
  useGameSounds(game);

  const remark = remarkOn(state, play, showsDots);
  const known = gameAsKnown(state);
  const { plies } = known;
  const ply = Math.min(play.ply, plies.length);
  const last = plies.at(-1);
  const bar = (color: Color) => (
    <PlayerBar
      state={state}
      color={color}
      ply={ply}
      now={table.now}
      onPress={() => play.pressClock(color)}
    />
  );

  return (
    <>
      <Title
        hidden
      >{`You against ${nameplateOf(opponentSeat(record)).name}`}</Title>
      <p className="visually-hidden" aria-live="polite">
        {last && narrate(last, record.isUnaided)}
      </p>
      <BoardLayout
        above={bar(opposite(orientation))}
        board={
          <GameBoard {...{ state, play, remark, orientation, showsDots }} />
        }
        below={bar(orientation)}
      >
        <GameCard {...{ remark, state, play }} onRetry={() => table.retry()} />
        {remark.sightings && (
          <Sightings sightings={remark.sightings} {...{ game, orientation }} />
        )}
        {game.ending && (
          <Suspense>
            <RatingNews state={state} />
          </Suspense>
        )}
        <StorageWarning hasFailed={state.unsaved || isUnsaved(record.id)} />
        {record.isGuided && <GuidedTips state={state} />}
        {!game.ending && !state.slip && (
          <div className={styles.controls}>
            <CoachControls state={state} play={play} />
            <GameControls state={state} play={play} />
            <ShortField
              label="Type a move"
              placeholder="Type a move, like e2e4"
              action="Move"
              onEnter={play.move}
            />
          </div>
        )}
        {record.scoresheet && (
          <Suspense>
            <Scoresheet
              state={{ ...state, game: known }}
              onWrite={(...move) => table.writeDown(...move)}
            />
          </Suspense>
        )}
        {(!record.scoresheet || game.ending) && (
          <MoveList
            game={known}
            hidesChecks={record.isUnaided && !game.ending}
            ply={ply}
            onLookAt={(to) => play.lookAt(to < plies.length ? to : Infinity)}
            onFlip={() => setOrientation(opposite)}
          />
        )}
        <Options
          isOver={game.ending !== undefined}
          isUnaided={record.isUnaided}
        />
      </BoardLayout>
    </>
  );
}
