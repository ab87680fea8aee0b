import say from '#words/wall';
import type { Tournament } from '../../../club/tournament/tournament.ts';
import type { HostProps } from '../host.ts';
import styles from './Chart.module.css';
import { ChartTable, Key } from './ChartTable.tsx';
import { crosstable } from './crosstable.ts';
import { WallLinks } from './WallLinks.tsx';

export function Crosstable({ tournament }: { tournament: Tournament }) {
  const chart = crosstable(tournament);
  if (chart.key.length === 0) return <p>{say('no-round-yet')}</p>;
  return (
    <>
      <section
        className={styles.scroller}
        aria-label={chart.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it.
        tabIndex={0}
      >
        <ChartTable title={chart.title} columns={chart.columns} />
      </section>
      <Key chart={chart} />
    </>
  );
}

export function CrosstableTab({ host }: HostProps) {
  return (
    <>
      <WallLinks host={host} chart="crosstable" />
      <Crosstable tournament={host.tournament} />
    </>
  );
}
