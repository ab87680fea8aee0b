import type { Color } from 'adoube/rules';
import { Eye, Flag, LayoutGrid, Swords, Trophy } from 'lucide-react';
import { Link } from 'wouter';
import row from '#words/board-row';
import say from '#words/class';
import { LIMITS } from '../../../../club/limits.ts';
import { isOver, type Match } from '../../../../club/match/match.ts';
import type { Classroom, Playing } from '../../../../club/views.ts';
import { Diagram } from '../../../board/Diagram.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { ClockFace } from '../../../game/ClockFace.tsx';
import { useSignal } from '../../../host/signal.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Initial } from '../../../kit/Initial.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { FROM_CLASS, gamePath } from '../../../routes.ts';
import { tellResult } from '../../../tournament/BoardRow.tsx';
import { useBreak } from '../game/use-break.ts';
import { useWatch } from '../visit.ts';
import { GamesInPlay } from './GamesInPlay.tsx';
import styles from './LiveBoards.module.css';
import { type SectionProps, sectionPath } from './section.ts';

/** A round's finished boards stay until its last, so that the others keep their places. */
function boardsIn(
  { rounds, live }: Classroom,
  inTournaments: readonly Playing[],
): Playing[] {
  const boards = rounds.at(-1)?.boards ?? [];
  const onLadder = (boards.some(({ isLive }) => isLive) ? boards : []).flatMap(
    ({ board, gameId, white, black }) => {
      if (!gameId || !black) return [];
      const names = { white: white.name, black: black.name };
      return { gameId, board, names };
    },
  );
  const paired = [...inTournaments, ...onLadder];
  const others = live
    .filter(({ id }) => !paired.some(({ gameId }) => gameId === id))
    .map(({ id, players: { white, black } }) => ({
      gameId: id,
      names: { white: white.name, black: black.name },
    }));
  return [...paired, ...others];
}

function stateOf(match: Match): string {
  const { ending, plies } = match.game;
  if (ending) return tellResult(ending.result);
  if (isOver(match)) return row('called-off');
  if (plies.length === 0) return say('ready');
  return say('at-move', { number: (plies.length >> 1) + 1 });
}

function GameLink({ gameId, board, names }: Playing) {
  return (
    <Link href={gamePath(gameId)} state={FROM_CLASS}>
      <Marked
        parts={say('live-game', { board, ...names })}
        as={{ unseen: <span className="visually-hidden" /> }}
      />
    </Link>
  );
}

function LiveBoard(shown: Playing) {
  const watch = useWatch(shown.gameId);
  const { match, away, denial } = useSignal(watch.sight);
  const isPlaying = match && !isOver(match);
  const clock = isPlaying && match.game.clock;
  const last = match?.game.plies.at(-1)?.move;
  const absent = (['white', 'black'] as const)
    .filter((it) => away[it] !== undefined)
    .map((it) => shown.names[it]);
  const side = (color: Color) => (
    <div className={styles.side}>
      <Initial name={shown.names[color]} />
      <bdi>{shown.names[color]}</bdi>
      {clock && <ClockFace {...{ clock, color }} now={watch.now} />}
    </div>
  );
  return (
    <li>
      <div className={styles.caption}>
        <GameLink {...shown} />
        <small>{match ? stateOf(match) : denial}</small>
      </div>
      {side('black')}
      <div className={styles.position}>
        {match && (
          <Diagram
            board={match.game.position.board}
            orientation="white"
            rings={last ? [last.to] : []}
          />
        )}
        {isPlaying && absent.length > 0 && (
          <p>{say('away', { names: absent })}</p>
        )}
      </div>
      {side('white')}
    </li>
  );
}

export function LiveBoards({ classroom, refresh }: SectionProps) {
  const { answer, error } = useAnswer('tournaments', { classId: classroom.id });
  const hasClock = classroom.live.some(({ terms }) => terms.timeControl);
  const { during, after } = useBreak(hasClock);
  const pause = during ?? after;
  if (!answer && !error) return null;
  const boards = boardsIn(classroom, answer?.playing ?? []);
  const most = LIMITS.watchedPerSocket;
  if (boards.length === 0)
    return (
      <Empty
        picture={<LayoutGrid />}
        title={say('nobody-playing')}
        text={say('live-note')}
      >
        <LinkButton
          href={sectionPath(classroom.id, 'round')}
          look="primary"
          icon={Swords}
        >
          {say('to-round')}
        </LinkButton>
        <LinkButton
          href={sectionPath(classroom.id, 'tournaments')}
          icon={Trophy}
        >
          {say('to-tournaments')}
        </LinkButton>
      </Empty>
    );
  return (
    <>
      <h2>{say('in-play', { count: classroom.live.length })}</h2>
      <div role="status" className={styles.pause}>
        {pause && (
          <p>
            <strong>{pause.headline}</strong> {pause.text}
          </p>
        )}
      </div>
      <ul className={styles.boards} data-many={boards.length > 8}>
        {boards.slice(0, most).map((it) => (
          <LiveBoard key={it.gameId} {...it} />
        ))}
      </ul>
      {boards.slice(most).map(({ gameId, names }) => (
        <LinkButton key={gameId} href={gamePath(gameId)} icon={Eye}>
          {say('watch-game', names)}
        </LinkButton>
      ))}
      <Fold title={say('stop-a-game')} icon={Flag}>
        <GamesInPlay games={classroom.live} refresh={refresh} />
      </Fold>
    </>
  );
}
