import { LogIn, LogOut, Pencil, Trash2 } from 'lucide-react';
import say from '#words/tournament';
import { tidyPupilName } from '../../../club/class/roster.ts';
import { LONGEST_ENTRY } from '../../../club/tournament/entry-list.ts';
import {
  hasSat,
  isSwiss,
  type Leave,
  type Player,
  seatOf,
  startedRounds,
} from '../../../club/tournament/tournament.ts';
import { FieldForm } from '../../club/FieldForm.tsx';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { Note } from '../../kit/Note.tsx';
import type { HostProps } from '../host.ts';
import { useSaving } from '../use-saving.ts';

interface Props extends HostProps {
  player: Player;
}

function LeaveMenu({ host, player, round }: Props & { round: number }) {
  const isPast = round <= startedRounds(host.tournament).length;
  const { value, save, trouble } = useSaving<Leave | null>(
    player.leave[round] ?? null,
    (leave) => host.change({ type: 'excuse', player: player.id, round, leave }),
  );
  const options = (['plays', 'half', 'zero'] as const).slice(isPast ? 1 : 0);
  return (
    <>
      <Menu
        label={say('round', { number: round })}
        options={options.map((it) => [it, say('leave', { leave: it })])}
        value={value ?? (isPast ? 'zero' : 'plays')}
        onChange={(it) => save(it === 'plays' ? null : it)}
      />
      <Trouble>{trouble}</Trouble>
    </>
  );
}

/** Each round that they have missed, or might. */
function Leaves({ host, player }: Props) {
  const { tournament } = host;
  const started = startedRounds(tournament);
  const length = player.isWithdrawn ? started.length : tournament.swissRounds;
  return Array.from({ length }, (_, i) => i + 1).map((round) => {
    const played = started[round - 1];
    if (played && seatOf(played, player.id)) return null;
    return <LeaveMenu key={round} {...{ host, player, round }} />;
  });
}

export function PlayerDialog(props: Props & { onClose(): void }) {
  const { host, onClose } = props;
  const { tournament } = host;
  const { id: player, name, isWithdrawn } = props.player;
  const { isBusy, trouble, run } = useRequest();
  const started = startedRounds(tournament);
  const hasPlayed = hasSat(tournament, player);

  async function rename(text: string): Promise<void> {
    const name = tidyPupilName(text);
    if (!name) throw new Error(say('nobody', { isInClub: false }));
    await host.change({ type: 'rename', player, name });
  }

  const withdraw = () =>
    host.change({ type: 'withdraw', player, isWithdrawn: !isWithdrawn });
  const strike = () => host.change({ type: 'strike', player });

  return (
    <Dialog title={name} onClose={onClose}>
      {(close) => (
        <>
          <ButtonRow>
            {(started.length > 0 || isWithdrawn) && (
              <Button
                icon={isWithdrawn ? LogIn : LogOut}
                disabled={isBusy}
                onClick={() => run(() => withdraw().then(close))}
              >
                {say(isWithdrawn ? 'return' : 'withdraw')}
              </Button>
            )}
            {!hasPlayed && (
              <Button
                icon={Trash2}
                disabled={isBusy}
                onClick={() => run(strike)}
              >
                {say('strike')}
              </Button>
            )}
          </ButtonRow>
          <Trouble>{trouble}</Trouble>
          {hasPlayed && (
            <Note>
              {say('withdraw-note', { isSwiss: isSwiss(tournament) })}
            </Note>
          )}
          {isSwiss(tournament) && <Leaves {...props} />}
          {!host.club && (
            <FieldForm
              label={say('player-name')}
              action={say('rename')}
              icon={Pencil}
              initial={name}
              maxLength={LONGEST_ENTRY}
              onSubmit={(text) => rename(text).then(close)}
            />
          )}
        </>
      )}
    </Dialog>
  );
}
