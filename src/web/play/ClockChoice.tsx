import type { TimeControl } from 'adoube/rules';
import { Choices } from '../ui/Choices.tsx';
import styles from './NewGameForm.module.css';

const PACES = [
  { value: 'none', label: 'No clock', note: 'take your time' },
  {
    value: '15+10',
    label: '15 + 10',
    note: '15 minutes, and 10 seconds a move',
  },
  { value: '30+0', label: '30 minutes', note: 'for each player' },
  { value: 'custom', label: 'Custom', note: 'set your own' },
] as const;

export interface ClockForm {
  readonly pace: (typeof PACES)[number]['value'];
  readonly minutes: string;
  readonly seconds: string;
}

export const NO_CLOCK: ClockForm = {
  pace: 'none',
  minutes: '10',
  seconds: '5',
};

export function timeControlOf(form: ClockForm): TimeControl | undefined {
  if (form.pace === 'none') return undefined;
  const [minutes, seconds] =
    form.pace === 'custom'
      ? [form.minutes, form.seconds]
      : form.pace.split('+');
  return {
    mainMs: Math.round(Number(minutes) * 60_000),
    incrementMs: Number(seconds) * 1000,
  };
}

interface Props {
  form: ClockForm;
  onChange(form: ClockForm): void;
}

export function ClockChoice({ form, onChange }: Props) {
  const field = (name: 'minutes' | 'seconds') => ({
    type: 'number',
    required: true,
    max: 180,
    value: form[name],
    onChange: ({ target }: { target: HTMLInputElement }) =>
      onChange({ ...form, [name]: target.value }),
  });
  return (
    <>
      <Choices
        legend="Clock"
        choices={PACES}
        value={form.pace}
        onChange={(pace) => onChange({ ...form, pace })}
      />
      {form.pace === 'custom' && (
        <div className={styles.custom}>
          <label>
            Minutes each
            <input {...field('minutes')} min={0.25} step="any" />
          </label>
          <label>
            Extra seconds a move
            <input {...field('seconds')} min={0} />
          </label>
        </div>
      )}
    </>
  );
}
