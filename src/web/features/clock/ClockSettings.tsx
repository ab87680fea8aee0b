import type { Clock } from 'adoube/rules';
import { Maximize, Play, Timer, TimerReset } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import say from '#words/side-clock';
import { controlOf, formOf } from '../../../play/clock-form.ts';
import { hasBegun, type SideAction } from '../../../play/side-clock.ts';
import ControlFields from '../../game/ControlFields.tsx';
import { useSignal } from '../../host/signal.ts';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Switch } from '../../kit/Choices.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { changeSettings, profile } from '../../storage/profile.ts';
import styles from './Clock.module.css';
import { Corrections } from './Corrections.tsx';

interface Props {
  clock: Clock;
  now: number;
  submit(action: SideAction): void;
  onClose(): void;
}

function toggleFullScreen(): void {
  const { documentElement, fullscreenElement } = document;
  void (fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen());
}

/** The focus starts on "Close", so a second Enter keeps the game. */
function EndGame({ onEnd, onClose }: { onEnd(): void; onClose(): void }) {
  return (
    <Dialog title={say('end-game')} onClose={onClose}>
      {(close) => (
        <>
          <p>{say('end-game-why')}</p>
          <ButtonRow>
            <Button look="primary" icon={Play} onClick={close}>
              {say('keep-game')}
            </Button>
            <Button look="danger" icon={TimerReset} onClick={onEnd}>
              {say('end-game-yes')}
            </Button>
          </ButtonRow>
        </>
      )}
    </Dialog>
  );
}

function Settings({ close, ...props }: Props & { close(): void }) {
  const { clock, submit } = props;
  const { sound } = useSignal(profile).settings;
  const [form, setForm] = useState(() => formOf(clock.control));
  const [isAsking, setAsking] = useState(false);

  function set(): void {
    const control = controlOf(form);
    if (control) submit({ type: 'set', control });
    close();
  }

  function ask(event: FormEvent): void {
    event.preventDefault();
    if (hasBegun(clock)) setAsking(true);
    else set();
  }

  return (
    <>
      {isAsking && <EndGame onEnd={set} onClose={() => setAsking(false)} />}
      {hasBegun(clock) && <Corrections {...props} />}
      <Panel title={say('new-game')} icon={Timer}>
        <form onSubmit={ask}>
          <ControlFields form={form} onChange={setForm} />
          <Button type="submit" look="primary" icon={TimerReset}>
            {say('set-new')}
          </Button>
        </form>
      </Panel>
      <Switch isOn={sound} onChange={(sound) => changeSettings({ sound })}>
        {say('sound')}
      </Switch>
      {document.fullscreenEnabled && (
        <Button
          icon={Maximize}
          onClick={() => {
            toggleFullScreen();
            close();
          }}
        >
          {say('full-screen')}
        </Button>
      )}
      <p className={styles.keys}>{say('keys')}</p>
    </>
  );
}

export function ClockSettings(props: Props) {
  return (
    <Dialog
      title={say('set')}
      className={styles.dialog}
      onClose={props.onClose}
    >
      {(close) => <Settings {...props} close={close} />}
    </Dialog>
  );
}
