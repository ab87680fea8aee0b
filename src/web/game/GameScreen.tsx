import { type Color, type Game, opposite } from 'adoube/rules';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import say from '#words/game';
import { moodOf } from '../../play/mood.ts';
import { narrate } from '../../play/narration.ts';
import { openingHelp } from '../../play/opening-help.ts';
import { learnerColor, opponentSeat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import type { Seated, TableState } from '../../play/table.ts';
import { MoveField } from '../board/MoveField.tsx';
import { Sightings } from '../board/Sightings.tsx';
import { useClockInUse } from '../host/use-wake-lock.ts';
import { BoardLayout } from '../kit/BoardLayout.tsx';
import { Later } from '../kit/Later.tsx';
import { Title } from '../kit/Title.tsx';
import { useSettings } from '../storage/use-settings.ts';
import { CoachControls } from './CoachButtons.tsx';
import { Farewell, PassingFarewell } from './Farewell.tsx';
import { GameBoard } from './GameBoard.tsx';
import { GameCard } from './GameCard.tsx';
import { GameControls } from './GameControls.tsx';
import styles from './GameScreen.module.css';
import { GuidedTips } from './GuidedTips.tsx';
import { MoveList } from './MoveList.tsx';
import { MoveNews } from './MoveNews.tsx';
import { PlayerBar } from './PlayerBar.tsx';
import type { ToldRemark } from './remark.ts';
import { remarkOn } from './remarks.ts';
import { tellRemark } from './tell-remark.ts';
import { useGameSounds } from './use-game-sounds.ts';
import { type Play, usePlay } from './use-play.ts';
import { useSpaceBar } from './use-space-bar.ts';

const Scoresheet = lazy(() => import('./Scoresheet.tsx'));

/** In rem, under an upright board: enough for a mate's card and its buttons. */
const ROOM = 15;

/** Until the press, nothing may give away whether a move was legal. */
function gameAsKnown({ game }: TableState): Game {
  const hidden = game.terms.illegalMoves ? game.unpressed.length : 0;
  return hidden > 0 ? { ...game, plies: game.plies.slice(0, -hidden) } : game;
}

/** All after `state` is for what differs between this device and a club. */
interface Props {
  table: Seated;
  state: TableState;
  /** Has the last word on what the card says. */
  amend?(remark: ToldRemark, play: Play): ToldRemark;
  /** Under the card. */
  news?: ReactNode;
  wayOut?: ReactNode;
  /** Under the controls. */
  talk?: ReactNode;
  /** Last of all. */
  link: ReactNode;
}

export function GameScreen({ table, state, amend, ...place }: Props) {
  const settings = useSettings();
  const { game, record } = state;
  const showsDots = settings.dots && !record.isUnaided;
  const play = usePlay(table, state, showsDots);
  const [orientation, setOrientation] = useState(learnerColor(record));
  useGameSounds(game);
  useClockInUse(!!game.clock && !game.ending);

  const usual = tellRemark(remarkOn(state, play, showsDots));
  const remark = amend?.(usual, play) ?? usual;
  useSpaceBar(remark.asks === 'press', play.pressClock);
  const known = gameAsKnown(state);
  const { plies } = known;
  const ply = Math.min(play.ply, plies.length);
  const last = plies.at(-1);
  const isLive = !game.ending && !state.slip;
  const bar = (color: Color) => (
    <Later>
      <PlayerBar
        game={game}
        seat={record.seats[color]}
        color={color}
        ply={ply}
        now={table.now}
        mood={() => moodOf(record, known, state.slip)}
        onPress={() => play.pressClock(color)}
      />
    </Later>
  );

  return (
    <>
      <Title hidden>{say('title', nameplateOf(opponentSeat(record)))}</Title>
      <Later>
        <MoveNews
          news={last && narrate(last, record.isUnaided)}
          card={remark.words.text}
        />
      </Later>
      <BoardLayout
        above={bar(opposite(orientation))}
        board={
          <div className={styles.board}>
            <GameBoard {...{ state, play, remark, orientation, showsDots }} />
            <Later>
              <PassingFarewell state={state} />
            </Later>
          </div>
        }
        below={bar(orientation)}
        room={ROOM}
      >
        <Later>
          <GameCard
            {...{ remark, state, play }}
            onRetry={() => table.retry?.()}
          />
          {remark.sightings && (
            <Sightings
              sightings={remark.sightings}
              {...{ game, orientation }}
            />
          )}
          <Farewell state={state} />
          {place.news}
        </Later>
        {record.scoresheet && (
          <Suspense>
            <Scoresheet
              state={{ ...state, game: known }}
              isUnpressed={known !== game || !!game.displacement}
              onWrite={(...move) => table.writeDown?.(...move)}
            />
          </Suspense>
        )}
        {isLive && (
          <div className={styles.controls}>
            <Later>
              <CoachControls state={state} play={play} />
              <GameControls {...{ state, play }} wayOut={place.wayOut} />
            </Later>
          </div>
        )}
        {place.talk}
        <Later>{record.isGuided && <GuidedTips state={state} />}</Later>
        {(!record.scoresheet || game.ending) && (
          <MoveList
            game={known}
            hidesChecks={record.isUnaided && !game.ending}
            opening={openingHelp(record, game)}
            ply={ply}
            onLookAt={(to) => play.lookAt(to < plies.length ? to : Infinity)}
            onFlip={() => setOrientation(opposite)}
          />
        )}
        <div className={styles.last}>
          {isLive && <MoveField example="e2e4" onMove={play.move} />}
          {place.link}
        </div>
      </BoardLayout>
    </>
  );
}
