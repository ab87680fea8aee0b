// A chart for the projector. It never scrolls: what does not fit is overleaf.
import {
  type CSSProperties,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import say from '#words/wall';
import { Title } from '../../kit/Title.tsx';
import { type Order, useClicker } from '../../kit/use-clicker.ts';
import { fillScreen, useWholeScreen } from '../../kit/use-screen.ts';
import type { HostProps } from '../host.ts';
import { ChartTable, Key } from './ChartTable.tsx';
import { CHARTS, chartOf, useChartName } from './charts.ts';
import { GAP, layOutLean, type Room } from './layout.ts';
import styles from './Wall.module.css';
import { WallControls } from './WallControls.tsx';

const PAGE_MS = 12_000;

function roomIn({ clientWidth, clientHeight }: Element): Room {
  // Thirty lines to a screen can be read from the back of a hall.
  const small = Math.max(16, Math.min(innerWidth, innerHeight) / 30);
  const type = { least: small * 0.7, small, most: small * 2.4 };
  const [width, height] = [clientWidth, clientHeight - 2];
  return { width, height, type, line: 1.38, abreast: 4 };
}

function useRoomOf() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const measure = () => ref.current && setRoom(roomIn(ref.current));
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }, []);
  return { ref, room };
}

export default function Wall({ host }: HostProps) {
  const { tournament } = host;
  const [name, show] = useChartName();
  const { ref, room } = useRoomOf();
  const { chart, layout } = useMemo(() => {
    const chart = chartOf(tournament, name);
    return { chart, layout: room && layOutLean(chart.columns, room) };
  }, [tournament, name, room]);
  const count = layout?.pages.length ?? 1;
  const [place, setPlace] = useState({ name, page: 0 });
  const page = place.name === name ? Math.min(place.page, count - 1) : 0;
  const [isPaused, setPaused] = useState(
    () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  useWholeScreen();

  useEffect(() => {
    if (isPaused || count < 2) return;
    const next = { name, page: (page + 1) % count };
    const timer = setTimeout(setPlace, PAGE_MS, next);
    return () => clearTimeout(timer);
  }, [isPaused, name, page, count]);

  /** Past either end is the next chart, so that a clicker reaches them all. */
  function turnTo(to: number): void {
    const isHere = to >= 0 && to < count;
    const other = (CHARTS.indexOf(name) + Math.sign(to)) % CHARTS.length;
    setPlace({ name, page: isHere ? to : 0 });
    if (!isHere) show(CHARTS.at(other));
  }

  const orders: Partial<Record<Order, () => void>> = {
    next: () => turnTo(page + 1),
    back: () => turnTo(page - 1),
    first: () => turnTo(0),
    last: () => turnTo(count - 1),
    present: () => fillScreen(true),
    blank: () => setPaused(!isPaused),
  };
  useClicker((order) => orders[order]?.());

  return (
    <div className={styles.wall}>
      <div className={styles.head}>
        <Title>{chart.title}</Title>
        <bdi>{tournament.name}</bdi>
        <p role="status" aria-live={isPaused ? 'polite' : 'off'}>
          {count > 1 && say('wall-page', { page: page + 1, count, isPaused })}
        </p>
      </div>
      <p className={styles.warning} role="status">
        {chart.warning}
      </p>
      <div
        ref={ref}
        className={styles.tables}
        style={
          {
            fontSize: layout?.size,
            gap: `${GAP}em`,
            '--row': layout?.line,
            '--abreast': layout?.abreast,
          } as CSSProperties
        }
      >
        {layout?.pages[page]?.map((columns, i) => (
          <ChartTable key={i} title={chart.title} columns={columns} />
        ))}
      </div>
      <div className={styles.foot}>
        <Key chart={chart} />
        <WallControls
          {...{ name, show, isPaused, orders }}
          path={host.path}
          hasPages={count > 1}
        />
      </div>
    </div>
  );
}
