import type { Color } from 'adoube/rules';
import { Pause, Play, SlidersHorizontal, X } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import say from '#words/side-clock';
import {
  flaggedOn,
  haltOf,
  hasBegun,
  turnOn,
} from '../../../play/side-clock.ts';
import { useClockInUse } from '../../host/use-wake-lock.ts';
import { Button, ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Title } from '../../kit/Title.tsx';
import { NEW_GAME_PATH } from '../../routes.ts';
import styles from './Clock.module.css';
import { ClockSettings } from './ClockSettings.tsx';
import { Face } from './Face.tsx';
import { useControls } from './use-controls.ts';
import { useSideClock } from './use-side-clock.ts';

/** A button that was clicked gives Space back to the players. */
function dropFocus({ detail }: MouseEvent): void {
  if (detail > 0) (document.activeElement as HTMLElement | null)?.blur();
}

export default function ClockPage() {
  const { clock, now, submit } = useSideClock();
  const [isSetting, setSetting] = useState(false);
  const flagged = flaggedOn(clock, now);
  const isRunning = clock.running !== undefined && !flagged;
  const staysAwake = useClockInUse(isRunning);
  const halt = haltOf(clock, now);
  const work = useControls(clock, submit);

  function pause(): void {
    if (isRunning) submit({ type: 'pause' });
  }

  function openSettings(): void {
    pause();
    setSetting(true);
  }

  const face = (color: Color) => (
    <Face {...{ clock, color, now }} onPress={() => work(color)} />
  );
  const go = hasBegun(clock) ? say('go-on') : say('start');
  return (
    <div className={styles.page}>
      <Title hidden>{say('title')}</Title>
      {face('black')}
      <div className={styles.middle} onClickCapture={dropFocus}>
        <ButtonRow>
          <LinkButton href={NEW_GAME_PATH} icon={X} onClick={pause}>
            {say('leave')}
          </LinkButton>
          <Button
            look="primary"
            icon={isRunning ? Pause : Play}
            disabled={!!flagged}
            onClick={() => work('pause')}
          >
            {isRunning ? say('pause') : go}
          </Button>
          <Button icon={SlidersHorizontal} onClick={openSettings}>
            {say('set')}
          </Button>
        </ButtonRow>
        <p role="status">
          {halt ? say.about(halt) : !staysAwake && say('may-sleep')}
        </p>
        <p className="visually-hidden" role="status">
          {isRunning && say('running', { turn: turnOn(clock) })}
        </p>
      </div>
      {face('white')}
      {isSetting && (
        <ClockSettings
          {...{ clock, now, submit }}
          onClose={() => setSetting(false)}
        />
      )}
    </div>
  );
}
