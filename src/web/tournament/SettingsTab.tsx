import { Trash2 } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/tournament';
import { settingsOf, startedRounds } from '../../club/tournament/tournament.ts';
import { ConfirmButton } from '../club/Confirm.tsx';
import type { HostProps } from './host.ts';
import { SettingsForm } from './SettingsForm.tsx';

export function SettingsTab({ host }: HostProps) {
  const { tournament, club } = host;
  const settings = settingsOf(tournament);
  const [, navigate] = useLocation();
  return (
    <>
      <SettingsForm
        // It must not put back what another window has changed.
        key={JSON.stringify(settings)}
        settings={settings}
        isInClub={!!club}
        players={tournament.players.length}
        isUnderWay={startedRounds(tournament).length > 0}
        onSubmit={async (settings) => {
          await host.change({ type: 'settle', settings });
          navigate(host.path);
        }}
      />
      <div>
        <ConfirmButton
          {...say('delete', { name: settings.name, isInClub: !!club })}
          icon={Trash2}
          work={async () => {
            await host.remove();
            navigate(host.listPath, { replace: true });
          }}
        />
      </div>
    </>
  );
}
