// A round before it starts, while it may still be changed by hand.
import type { Color } from 'adoube/rules';
import {
  ArrowLeftRight,
  Grid2x2,
  Play,
  Swords,
  TabletSmartphone,
  UserX,
} from 'lucide-react';
import { useState } from 'react';
import common from '#words/common';
import say from '#words/tournament';
import type { Change } from '../../../club/tournament/change.ts';
import {
  isSwiss,
  nameOf,
  type Pairing,
  seatOf,
} from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { Panel } from '../../kit/Panel.tsx';
import styles from '../BoardRow.module.css';
import { BoardList, ByeRow, Row, Side } from '../BoardRow.tsx';
import type { RoundProps } from '../host.ts';
import { NextStep } from '../NextStep.tsx';
import { useFinder } from '../use-finder.tsx';
import { useSaving } from '../use-saving.ts';
import { Absentees, NotEntered } from './Absentees.tsx';

/** The names of those whose board is on screens. */
function notSignedIn({ host, round }: RoundProps): string[] {
  const onScreens = round.boards.flatMap((it) =>
    it.isOnScreens ? [it.white, it.black] : [],
  );
  return (host.club?.pupils ?? [])
    .filter(({ id, isSignedIn }) => !isSignedIn && onScreens.includes(id))
    .map(({ name }) => name);
}

function PlaceButton({ host, number, board }: RoundProps & { board: Pairing }) {
  const at = { round: number, white: board.white, black: board.black };
  const { value, save, trouble } = useSaving(board.isOnScreens, (isOnScreens) =>
    host.change({ type: 'place', ...at, isOnScreens }),
  );
  return (
    <>
      <Button
        icon={value ? TabletSmartphone : Grid2x2}
        data-place
        onClick={() => save(!value)}
      >
        {say('placed', { isOnScreens: value })}
      </Button>
      <Trouble>{trouble}</Trouble>
    </>
  );
}

export function Draft(props: RoundProps & { title: string }) {
  const { host, round, number } = props;
  const { tournament } = host;
  const { isBusy, trouble, run } = useRequest();
  const [pressed, setPressed] = useState<string>();
  const chosen = pressed && seatOf(round, pressed) ? pressed : undefined;
  const finder = useFinder(2 * round.boards.length);
  const names = notSignedIn(props);
  const maySwap = isSwiss(tournament) || number === 1;
  const name = (id: string) => nameOf(tournament, id);
  const change = (it: Change) =>
    run(() => host.change(it).finally(() => setPressed(undefined)));

  function swap(player: string, other: string): void {
    const seat = seatOf(round, player);
    if (seat) void change({ type: 'swap', player, seat, other });
  }

  const leaveOut = (ids: readonly string[]) =>
    run(async () => {
      setPressed(undefined);
      for (const player of ids)
        await host.change({
          type: 'excuse',
          player,
          round: number,
          leave: 'zero',
        });
    });

  const toChoose = (id: string) => ({
    'aria-pressed': id === chosen,
    onClick: () =>
      chosen && chosen !== id
        ? swap(chosen, id)
        : run(async () => setPressed(id)),
  });

  function side(id: string, color: Color) {
    const words = <Side color={color} name={name(id)} />;
    return maySwap ? <Button {...toChoose(id)}>{words}</Button> : words;
  }

  const boardRow = (board: Pairing, i: number) => {
    const { white, black } = board;
    if (![white, black].map(name).some(finder.isFound)) return null;
    return (
      <Row key={i} board={i + 1}>
        <div className={styles.sides}>
          {side(white, 'white')}
          {isSwiss(tournament) && (
            <IconButton
              icon={ArrowLeftRight}
              label={say('turn', { name: name(black) })}
              onClick={() => swap(white, black)}
            />
          )}
          {side(black, 'black')}
        </div>
        {host.club && <PlaceButton {...props} board={board} />}
      </Row>
    );
  };

  return (
    <>
      {host.club?.stillPlaying(
        round.boards.flatMap(({ white, black }) => [white, black]),
        isSwiss(tournament) ? leaveOut : undefined,
      )}
      <Panel title={props.title} icon={Swords}>
        <Note>
          {sentences(
            say('draft', { maySwap }),
            host.club && say('draft-places'),
          )}
        </Note>
        {finder.field}
        <BoardList>
          {round.boards.map(boardRow)}
          {round.bye && (
            <ByeRow>
              {maySwap ? (
                <Button {...toChoose(round.bye)}>{name(round.bye)}</Button>
              ) : (
                <bdi>{name(round.bye)}</bdi>
              )}
            </ByeRow>
          )}
        </BoardList>
        <Absentees {...props} />
        <NotEntered host={host} />
        {names.length > 0 && <p>{say('not-signed-in', { names })}</p>}
      </Panel>
      <NextStep
        status={
          chosen
            ? say('swap-with', { name: name(chosen) })
            : say('not-started', { count: names.length })
        }
        trouble={trouble}
      >
        {chosen && isSwiss(tournament) && (
          <Button icon={UserX} onClick={() => leaveOut([chosen])}>
            {say('is-away')}
          </Button>
        )}
        {chosen ? (
          <Button onClick={() => setPressed(undefined)}>
            {common('cancel')}
          </Button>
        ) : (
          <Button
            look="primary"
            icon={Play}
            disabled={isBusy}
            onClick={() => change({ type: 'start', round: number })}
          >
            {say('start', { number })}
          </Button>
        )}
      </NextStep>
    </>
  );
}
