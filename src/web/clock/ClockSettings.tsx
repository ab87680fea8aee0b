import { type Clock, type Color, timeLeft } from 'adoube/rules';
import { type FormEvent, useState } from 'react';
import { colorName } from '../../coach/phrases.ts';
import { controlOf, formOf } from '../../play/clock-form.ts';
import { hasBegun, type SideAction } from '../../play/side-clock.ts';
import { timeOn } from '../../play/time-on.ts';
import { changeSettings, profile } from '../storage/profile.ts';
import { Button, ButtonRow } from '../ui/Button.tsx';
import { Switch } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useSignal } from '../ui/signal.ts';
import styles from './Clock.module.css';
import ControlFields from './ControlFields.tsx';

interface Props {
  clock: Clock;
  now: number;
  submit(action: SideAction): void;
  onClose(): void;
}

const CHANGES = [
  ['−1 min', -60_000],
  ['−10 s', -10_000],
  ['+10 s', 10_000],
  ['+1 min', 60_000],
] as const;

function TimeButtons({ clock, now, submit, color }: Props & { color: Color }) {
  const left = timeLeft(clock, color, now);
  return (
    <fieldset className={styles.changes}>
      <legend aria-live="polite">
        {colorName(color)} has <b>{timeOn(left)}</b>
      </legend>
      <ButtonRow>
        {CHANGES.map(([label, ms]) => (
          <Button
            key={ms}
            data-tight
            disabled={left + ms <= 0}
            onClick={() => submit({ type: 'add', color, ms })}
          >
            {label}
          </Button>
        ))}
      </ButtonRow>
    </fieldset>
  );
}

function toggleFullScreen(): void {
  const { documentElement, fullscreenElement } = document;
  void (fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen());
}

function Settings({ close, ...props }: Props & { close(): void }) {
  const { clock, submit } = props;
  const { sound } = useSignal(profile).settings;
  const [form, setForm] = useState(() => formOf(clock.control));

  function set(event: FormEvent): void {
    event.preventDefault();
    const control = controlOf(form);
    if (control) submit({ type: 'set', control });
    close();
  }

  return (
    <>
      {hasBegun(clock) && (
        <>
          <h3>Add or take time</h3>
          <TimeButtons {...props} color="white" />
          <TimeButtons {...props} color="black" />
          <h3>A new game</h3>
        </>
      )}
      <form onSubmit={set}>
        <ControlFields form={form} onChange={setForm} />
        <Button type="submit" look="primary">
          Set for a new game
        </Button>
      </form>
      <Switch isOn={sound} onChange={(sound) => changeSettings({ sound })}>
        Sound
      </Switch>
      {document.fullscreenEnabled && (
        <Button
          onClick={() => {
            toggleFullScreen();
            close();
          }}
        >
          Full screen on or off
        </Button>
      )}
      <p>
        Keys: Space presses the running clock, ↓ White’s and ↑ Black’s. P
        pauses.
      </p>
    </>
  );
}

export function ClockSettings(props: Props) {
  return (
    <Dialog
      title="Set the clock"
      className={styles.dialog}
      onClose={props.onClose}
    >
      {(close) => <Settings {...props} close={close} />}
    </Dialog>
  );
}
