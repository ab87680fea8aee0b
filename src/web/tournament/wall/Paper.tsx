import say from '#words/wall';
import { Choices } from '../../kit/Choices.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { useQueryValue } from '../../kit/use-query.ts';
import type { HostProps } from '../host.ts';
import { CHARTS, chartOf, isOfRound, tabPath, useChartName } from './charts.ts';
import { Sheets } from './Sheets.tsx';

export default function Paper({ host }: HostProps) {
  const { tournament } = host;
  const [name, show] = useChartName();
  const [asked, choose] = useQueryValue('round');
  const rounds = tournament.rounds.map((_, i) => String(i + 1));
  const round = rounds.find((it) => it === asked) ?? String(rounds.length);
  const chart = chartOf(tournament, name, Number(round));
  const isEmpty = chart.columns.length === 0;
  return (
    <Desk
      title={say('paper-title')}
      about={say(isEmpty ? 'no-round-yet' : 'pin-up')}
      back={{ href: tabPath(host.path, name), label: say('back') }}
      isPending={isEmpty}
      options={
        <>
          <Choices
            legend={say('which-chart')}
            choices={CHARTS.map((value) => ({
              value,
              label: say('chart', { name: value }),
            }))}
            value={name}
            onChange={show}
          />
          {isOfRound(name) && rounds.length > 1 && (
            <Menu
              label={say('which-round')}
              options={rounds.map((it) => [it, say('round', { number: it })])}
              value={round}
              onChange={choose}
            />
          )}
        </>
      }
    >
      {!isEmpty && <Sheets name={tournament.name} chart={chart} />}
    </Desk>
  );
}
