import {
  ChevronLeft,
  ChevronRight,
  ExternalLink,
  Pause,
  Play,
  X,
} from 'lucide-react';
import { useLocation } from 'wouter';
import common from '#words/common';
import screen from '#words/screen';
import say from '#words/wall';
import { Button, IconButton } from '../../kit/Button.tsx';
import { FullScreenButton } from '../../kit/FullScreenButton.tsx';
import type { Order } from '../../kit/use-clicker.ts';
import { useFading } from '../../kit/use-screen.ts';
import { CHARTS, type ChartName, tabPath } from './charts.ts';
import styles from './Wall.module.css';

interface Props {
  path: string;
  name: ChartName;
  show(name: ChartName): void;
  hasPages: boolean;
  isPaused: boolean;
  orders: Partial<Record<Order, () => void>>;
}

export function WallControls({ name, isPaused, orders, ...props }: Props) {
  const [, navigate] = useLocation();
  const leave = () => navigate(tabPath(props.path, name));

  /** The new window goes on the projector, and this one back to the results. */
  function openWindow(): void {
    if (open(location.href, 'wall', 'width=1024,height=768')) leave();
  }

  return (
    <section
      className={styles.controls}
      aria-label={screen('controls')}
      {...useFading()}
    >
      <div>
        {CHARTS.map((it) => (
          <Button
            key={it}
            aria-pressed={it === name}
            onClick={() => props.show(it)}
          >
            {say('chart', { name: it })}
          </Button>
        ))}
      </div>
      <div>
        <IconButton
          icon={ChevronLeft}
          label={screen('back')}
          onClick={orders.back}
        />
        {props.hasPages && (
          <IconButton
            icon={isPaused ? Play : Pause}
            label={say(isPaused ? 'turn-pages' : 'pause')}
            onClick={orders.blank}
          />
        )}
        <IconButton
          icon={ChevronRight}
          label={common('next')}
          onClick={orders.next}
        />
        <FullScreenButton />
        {window.name !== 'wall' && (
          <Button look="plain" icon={ExternalLink} onClick={openWindow}>
            {say('second-window')}
          </Button>
        )}
        <IconButton icon={X} label={screen('leave')} onClick={leave} />
      </div>
    </section>
  );
}
