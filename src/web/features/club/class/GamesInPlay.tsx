// Games that are in the way of a round, each with a way to stop it.
import type { GameResult } from 'adoube/rules';
import { Flag, Hourglass, UserX, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import say from '#words/class';
import type { Header } from '../../../../club/match/match.ts';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Button, ButtonRow } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { focusPage } from '../../../kit/focus-page.ts';
import { Initial, Pair } from '../../../kit/Initial.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import type { SectionProps } from './section.ts';

interface Props {
  games: readonly Header[];
  refresh(): Promise<void>;
}

const stop = ({ id }: Header, result: GameResult | null) =>
  call('stopGame', { gameId: id, result });

function Game({ game, refresh }: { game: Header } & Pick<Props, 'refresh'>) {
  const { players, isPaired = false } = game;
  const [isAsking, setAsking] = useState(false);
  const { isBusy, trouble, run } = useRequest();
  const words = say('stop-game', { ...players, isPaired });
  const outcomes = [
    ['1-0', say('wins', players.white)],
    ['1/2-1/2', say('drawn')],
    ['0-1', say('wins', players.black)],
    [null, say('no-result')],
  ] as const;

  async function give(result: GameResult | null, close: () => void) {
    await stop(game, result);
    close();
    focusPage();
    await refresh();
  }

  const picture = (
    <Pair>
      <Initial name={players.white.name} />
      <Initial name={players.black.name} />
    </Pair>
  );
  const ask = (
    <Button icon={Flag} aria-label={words.name} onClick={() => setAsking(true)}>
      {words.label}
    </Button>
  );
  return (
    <>
      <Strip picture={picture} action={ask}>
        <b>{words.players}</b>
        <small>{words.kind}</small>
      </Strip>
      {isAsking && (
        <Dialog title={words.title} onClose={() => setAsking(false)}>
          {(close) => (
            <>
              <p>{words.warning}</p>
              <Trouble>{trouble}</Trouble>
              {outcomes.map(([result, label]) => (
                <Button
                  key={result}
                  disabled={isBusy}
                  onClick={() => run(() => give(result, close))}
                >
                  {label}
                </Button>
              ))}
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function GamesInPlay(props: Props & { children?: ReactNode }) {
  const { games, refresh, children } = props;
  const friendly = games.filter(({ isPaired }) => !isPaired);
  const callOff = () =>
    Promise.all(friendly.map((it) => stop(it, null))).then(refresh);
  return (
    <>
      {games.map((game) => (
        <Game key={game.id} {...{ game, refresh }} />
      ))}
      <ButtonRow>
        {children}
        {friendly.length > 1 && (
          <ConfirmButton
            {...say('call-off-friendly', { count: friendly.length })}
            icon={X}
            work={callOff}
          />
        )}
      </ButtonRow>
    </>
  );
}

/** Those `among` the pupils about to be paired who are in another game. */
export function StillPlaying(
  props: SectionProps & {
    among: readonly string[];
    leaveOut?: ((ids: string[]) => void) | undefined;
  },
) {
  const { classroom, refresh, among, leaveOut } = props;
  const busyIn = ({ players: { white, black } }: Header) =>
    [white.id, black.id].filter((id) => among.includes(id));
  const games = classroom.live.filter((it) => busyIn(it).length > 0);
  if (games.length === 0) return null;
  return (
    <Panel title={say('still-playing')} icon={Hourglass}>
      <p>{say('still-playing-note')}</p>
      <GamesInPlay {...{ games, refresh }}>
        {leaveOut && (
          <Button icon={UserX} onClick={() => leaveOut(games.flatMap(busyIn))}>
            {say('leave-out')}
          </Button>
        )}
      </GamesInPlay>
    </Panel>
  );
}
