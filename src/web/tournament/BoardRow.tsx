// One board of a round, on the ladder or in a tournament.
import type { Color, GameResult } from 'adoube/rules';
import { Ellipsis, Eraser, Eye, Flag, RotateCcw, UserX } from 'lucide-react';
import { type PropsWithChildren, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import say from '#words/board-row';
import common from '#words/common';
import { isForfeit, type Outcome } from '../../club/tournament/tournament.ts';
import { PieceBadge } from '../board/PieceIcon.tsx';
import { Confirm, ConfirmButton } from '../club/Confirm.tsx';
import { Trouble } from '../club/Request.tsx';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Marked } from '../kit/Marked.tsx';
import { Note } from '../kit/Note.tsx';
import { FROM_CLASS, gamePath } from '../routes.ts';
import styles from './BoardRow.module.css';
import { useSaving } from './use-saving.ts';

const WORDS = {
  '1-0': 'white-won',
  '1/2-1/2': 'draw',
  '0-1': 'black-won',
  '+-': 'forfeit',
  '-+': 'forfeit',
  '--': 'neither',
} as const;

const PLAYED = ['1-0', '1/2-1/2', '0-1'] as const;

export const tellResult = (result: GameResult): string => say(WORDS[result]);

export const BoardList = ({ children }: PropsWithChildren) => (
  <ol className={styles.boards}>{children}</ol>
);

export function Row({ board, children }: PropsWithChildren<{ board: number }>) {
  return (
    <li className={styles.row}>
      <b>
        <Marked
          parts={say('board-badge', { board })}
          as={{ unseen: <span className="visually-hidden" /> }}
        />
      </b>
      {children}
    </li>
  );
}

export function ByeRow({ children }: PropsWithChildren) {
  return (
    <li className={styles.row}>
      <b>{say('bye')}</b>
      <div className={styles.bye}>{children}</div>
    </li>
  );
}

export function Side(props: {
  color: Color;
  name: string;
  isAbsent?: boolean;
}) {
  const { color, name, isAbsent } = props;
  return (
    <span className={styles.side} data-absent={isAbsent || undefined}>
      <PieceBadge {...{ color, role: 'king' }} />
      <span>
        <small>
          {isAbsent ? say('absent') : common('side-name', { color })}
        </small>{' '}
        <bdi>{name}</bdi>
      </span>
    </span>
  );
}

interface Props {
  board: number;
  white: { readonly name: string };
  black: { readonly name: string };
  result: Outcome | null;
  gameId?: string | null | undefined;
  isLive?: boolean | undefined;
  /** Rejects with words for the teacher. */
  onResult(result: GameResult | null): Promise<unknown>;
  /** Left out, there are no forfeits. */
  onForfeit?(result: Outcome): Promise<unknown>;
  /** Starts a new game in place of one that is over. */
  onReplay?(gameId: string): Promise<unknown>;
  /** Further buttons for the board's dialog. */
  more?(close: () => void): ReactNode;
}

function GameLink({ gameId, isLive, result }: Props) {
  if (!gameId) return null;
  const ended = result ? say('replay') : say('called-off');
  return (
    <Link href={gamePath(gameId)} state={FROM_CLASS}>
      <Eye />
      {isLive ? say('watch') : ended}
    </Link>
  );
}

function PlayAgain(props: Props & { onDone?(): void }) {
  const { gameId, isLive, onReplay, onDone } = props;
  if (!gameId || isLive || !onReplay) return null;
  return (
    <ConfirmButton
      {...say('play-again', props)}
      icon={RotateCcw}
      work={() => onReplay(gameId).then(onDone)}
    />
  );
}

function Rarer(props: Props & { choose(result: Outcome | null): void }) {
  const { white, black, result, choose } = props;
  const forfeits = [
    ['-+', say('did-not-come', white)],
    ['+-', say('did-not-come', black)],
    ['--', say('neither-came')],
  ] as const;
  return (
    <>
      {props.onForfeit && (
        <>
          <Note>{say('forfeit-note')}</Note>
          {forfeits.map(([it, label]) => (
            <Button
              key={it}
              icon={UserX}
              aria-pressed={it === result}
              onClick={() => choose(it)}
            >
              {label}
            </Button>
          ))}
        </>
      )}
      <Button icon={Eraser} disabled={!result} onClick={() => choose(null)}>
        {say('clear')}
      </Button>
    </>
  );
}

/** A press says what the result is, so a second one changes nothing. */
export function BoardRow(props: Props) {
  const { board, white, black, isLive } = props;
  const send = async (it: Outcome | null) =>
    isForfeit(it) ? props.onForfeit?.(it) : props.onResult(it);
  const {
    value: result,
    save,
    isBusy,
    trouble,
  } = useSaving(props.result, send);
  const [ending, setEnding] = useState<Outcome>();
  // The game may end by itself while the teacher is being asked.
  if (ending && !isLive) setEnding(undefined);
  const [isOpen, setOpen] = useState(false);
  const choose = (it: Outcome | null) =>
    isLive && it ? setEnding(it) : save(it);
  const isAbsent = (it: Outcome) => result === it || result === '--';

  return (
    <Row board={board}>
      <div className={styles.sides}>
        <Side color="white" name={white.name} isAbsent={isAbsent('-+')} />
        <Side color="black" name={black.name} isAbsent={isAbsent('+-')} />
      </div>
      <GameLink {...props} />
      <fieldset aria-label={say('result-on', { board })} aria-busy={isBusy}>
        {PLAYED.map((it) => (
          <Button
            key={it}
            aria-pressed={it === result}
            onClick={() => choose(it)}
          >
            {tellResult(it)}
          </Button>
        ))}
        <Button
          icon={isForfeit(result) ? UserX : Ellipsis}
          aria-label={say('more', { board })}
          aria-haspopup="dialog"
          data-forfeit={isForfeit(result)}
          onClick={() => setOpen(true)}
        />
      </fieldset>
      {!result && <PlayAgain {...props} />}
      <Trouble>{trouble}</Trouble>
      {isOpen && (
        <Dialog
          title={say('board-title', props)}
          onClose={() => setOpen(false)}
        >
          {(close) => (
            <>
              <Rarer
                {...{ ...props, result }}
                choose={(it) => {
                  close();
                  choose(it);
                }}
              />
              {result && <PlayAgain {...props} onDone={close} />}
              {props.more?.(close)}
            </>
          )}
        </Dialog>
      )}
      {ending && (
        <Confirm
          {...say('stop-game', {
            ...props,
            outcome: WORDS[ending],
          })}
          icon={Flag}
          work={() => send(ending)}
          onClose={() => setEnding(undefined)}
        />
      )}
    </Row>
  );
}
