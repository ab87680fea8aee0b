import type { Color, GameResult } from 'adoube/rules';
import { Eye, Flag, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import say from '#words/class';
import common from '#words/common';
import { describeTerms } from '../../../../club/match/wording.ts';
import type { Board, Round } from '../../../../club/views.ts';
import { sentences } from '../../../../words/sentences.ts';
import { PieceBadge } from '../../../board/PieceIcon.tsx';
import { Confirm, ConfirmButton } from '../../../club/Confirm.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Button } from '../../../kit/Button.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Note } from '../../../kit/Note.tsx';
import { FROM_CLASS, gamePath } from '../../../routes.ts';
import styles from './Pairings.module.css';

export const OUTCOMES = {
  '1-0': 'white-won',
  '1/2-1/2': 'draw',
  '0-1': 'black-won',
} as const;

interface Props {
  round: Round;
  refresh(): Promise<void>;
}

function ResultButtons({ round, board, refresh }: Props & { board: Board }) {
  const { trouble, run } = useRequest();
  const [ending, setEnding] = useState<GameResult>();
  const save = (result: GameResult | null) =>
    call('setResult', { roundId: round.id, board: board.board, result }).then(
      refresh,
    );

  function choose(result: GameResult): void {
    if (board.isLive) setEnding(result);
    else void run(() => save(result === board.result ? null : result));
  }

  return (
    <>
      <fieldset aria-label={say('result-on', board)}>
        {(Object.keys(OUTCOMES) as GameResult[]).map((it) => (
          <Button
            key={it}
            aria-pressed={it === board.result}
            onClick={() => choose(it)}
          >
            {say(OUTCOMES[it])}
          </Button>
        ))}
      </fieldset>
      <Trouble>{trouble}</Trouble>
      {ending && board.black && (
        <Confirm
          {...say('stop-game', {
            ...board,
            black: board.black,
            outcome: OUTCOMES[ending],
          })}
          icon={Flag}
          work={() => save(ending)}
          onClose={() => setEnding(undefined)}
        />
      )}
    </>
  );
}

function GameLink({ board: { gameId, isLive, result } }: { board: Board }) {
  if (!gameId) return null;
  const ended = result ? say('replay') : say('called-off');
  return (
    <Link href={gamePath(gameId)} state={FROM_CLASS}>
      <Eye />
      {isLive ? say('watch') : ended}
    </Link>
  );
}

function Side({ color, name }: { color: Color; name: string }) {
  return (
    <p>
      <PieceBadge {...{ color, role: 'king' }} />
      <span>
        <small>{common('side-name', { color })}</small> <bdi>{name}</bdi>
      </span>
    </p>
  );
}

function Pairing(props: Props & { board: Board }) {
  const { board, white, black } = props.board;
  if (!black)
    return (
      <li className={styles.pairing}>
        <b>{say('bye')}</b>
        <div className={styles.sides}>
          <p>
            <span>
              <Marked parts={say('sits-out', white)} />
            </span>
          </p>
        </div>
      </li>
    );
  return (
    <li className={styles.pairing}>
      <b>
        <Marked
          parts={say('board-badge', { board })}
          as={{ unseen: <span className="visually-hidden" /> }}
        />
      </b>
      <div className={styles.sides}>
        <Side color="white" name={white.name} />
        <Side color="black" name={black.name} />
      </div>
      <GameLink board={props.board} />
      <ResultButtons {...props} />
    </li>
  );
}

export function Pairings({ round, refresh }: Props) {
  const { id: roundId, number, boards, terms } = round;
  const isOnScreens = boards.some(({ gameId }) => gameId);
  return (
    <>
      <Note>{say(isOnScreens ? 'on-screens' : 'on-wood')}</Note>
      <ol className={styles.pairings}>
        {boards.map((board) => (
          <Pairing key={board.board} {...{ round, board, refresh }} />
        ))}
      </ol>
      {isOnScreens && <Note>{sentences(...describeTerms(terms))}</Note>}
      <div>
        <ConfirmButton
          {...say('delete-round', { number })}
          icon={Trash2}
          work={() => call('deleteRound', { roundId }).then(refresh)}
        />
      </div>
    </>
  );
}
