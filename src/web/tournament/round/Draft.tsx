// A round before it starts, while it may still be changed by hand.
import { Play, Swords, UserX } from 'lucide-react';
import { useState } from 'react';
import common from '#words/common';
import say from '#words/tournament';
import type { Change } from '../../../club/tournament/change.ts';
import {
  isSwiss,
  nameOf,
  seatOf,
} from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { useRequest } from '../../club/Request.tsx';
import { Button } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { Panel } from '../../kit/Panel.tsx';
import type { RoundProps } from '../host.ts';
import { NextStep } from '../NextStep.tsx';
import { Absentees, NotEntered } from './Absentees.tsx';
import { DraftBoards } from './DraftBoards.tsx';

/** The names of those whose board is on screens. */
function notSignedIn({ host, round }: RoundProps): string[] {
  const onScreens = round.boards.flatMap((it) =>
    it.isOnScreens ? [it.white, it.black] : [],
  );
  return (host.club?.pupils ?? [])
    .filter(({ id, isSignedIn }) => !isSignedIn && onScreens.includes(id))
    .map(({ name }) => name);
}

export function Draft(props: RoundProps & { title: string }) {
  const { host, round, number } = props;
  const { tournament } = host;
  const { isBusy, trouble, run } = useRequest();
  const [pressed, setPressed] = useState<string>();
  const chosen = pressed && seatOf(round, pressed) ? pressed : undefined;
  const names = notSignedIn(props);
  const maySwap = isSwiss(tournament) || number === 1;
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

  const press = (id: string) =>
    chosen && chosen !== id
      ? swap(chosen, id)
      : run(async () => setPressed(id));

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
        <DraftBoards {...{ ...props, chosen, maySwap, press, swap }} />
        <Absentees {...props} />
        <NotEntered host={host} />
        {names.length > 0 && <p>{say('not-signed-in', { names })}</p>}
      </Panel>
      <NextStep
        status={
          chosen
            ? say('swap-with', { name: nameOf(tournament, chosen) })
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
