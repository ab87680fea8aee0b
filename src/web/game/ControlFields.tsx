import { makeTimeControl, parseTimeControl } from 'adoube/rules';
import { Minus, Plus, SlidersHorizontal } from 'lucide-react';
import say from '#words/time-control';
import { type ClockForm, controlOf, formOf } from '../../play/clock-form.ts';
import { tellControl } from '../../play/tell-control.ts';
import { sentences } from '../../words/sentences.ts';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { Switch } from '../kit/Choices.tsx';
import { Menu } from '../kit/Menu.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import { Fold } from '../kit/Panel.tsx';
import styles from './ControlFields.module.css';

const PRESETS = [
  ['', 'own'],
  ['180+2', 'blitz-3-2'],
  ['300', 'blitz-5'],
  ['600+5', 'rapid-10-5'],
  ['900+10', 'rapid-15-10'],
  ['1500d5', 'rapid-25-delay'],
  ['1800', 'rapid-30'],
  ['5400+30', 'standard-90-30'],
  ['40/5400+30:1800+30', 'standard-periods'],
] as const;

const EXTRAS = ['increment', 'simple', 'bronstein'] as const;

const MOST_PERIODS = 4;
const MINUTES = { min: 0.05, max: 600, step: 'any' };

interface Props {
  form: ClockForm;
  onChange(form: ClockForm): void;
}

function PeriodFields({ form, onChange, index }: Props & { index: number }) {
  const { periods } = form;
  const { minutes = '', moves = '' } = periods[index] ?? {};
  const change = (part: object) =>
    onChange({
      ...form,
      periods: periods.with(index, { minutes, moves, ...part }),
    });
  const first =
    form.blackMinutes === undefined
      ? say('minutes-each')
      : say('minutes-white');
  return (
    <>
      <NumberField
        label={index === 0 ? first : say('minutes-more')}
        {...MINUTES}
        value={minutes}
        onChange={(minutes) => change({ minutes })}
      />
      {index < periods.length - 1 && (
        <NumberField
          label={say('period-moves')}
          min={1}
          max={200}
          value={moves}
          onChange={(moves) => change({ moves })}
        />
      )}
    </>
  );
}

function PeriodButtons({ form, onChange }: Props) {
  const { periods } = form;
  const more = [...periods, { minutes: '30', moves: '20' }];
  return (
    <ButtonRow>
      <Button
        icon={Plus}
        disabled={more.length > MOST_PERIODS}
        onClick={() => onChange({ ...form, periods: more })}
      >
        {say('add-period')}
      </Button>
      <Button
        icon={Minus}
        disabled={periods.length === 1}
        onClick={() => onChange({ ...form, periods: periods.slice(0, -1) })}
      >
        {say('remove-period')}
      </Button>
    </ButtonRow>
  );
}

export default function ControlFields({ form, onChange }: Props) {
  const control = controlOf(form);
  const text = control && !control.black ? makeTimeControl(control) : '';
  const change = (part: Partial<ClockForm>) => onChange({ ...form, ...part });

  function choose(preset: string): void {
    const chosen = parseTimeControl(preset);
    if (chosen) onChange(formOf(chosen));
  }

  return (
    <div className={styles.fields}>
      <Menu
        label={say('presets')}
        options={PRESETS.map(([value, id]) => [value, say(id)])}
        value={PRESETS.find(([it]) => it === text)?.[0] ?? ''}
        onChange={choose}
      />
      <div className={styles.pairs}>
        {[...form.periods.keys()].map((index) => (
          <PeriodFields key={index} {...{ form, onChange, index }} />
        ))}
        <NumberField
          label={say('seconds')}
          min={0}
          max={180}
          value={form.seconds}
          onChange={(seconds) => change({ seconds })}
        />
      </div>
      <Fold title={say('more')} icon={SlidersHorizontal}>
        {' '}
        <Menu
          label={say('extra')}
          options={EXTRAS.map((it) => [it, say(it)])}
          value={form.extra}
          onChange={(extra) => change({ extra })}
        />
        <p>{say('period-note')}</p>
        <PeriodButtons {...{ form, onChange }} />
        <Switch
          isOn={form.blackMinutes !== undefined}
          onChange={(isOn) =>
            change({
              blackMinutes: isOn ? form.periods[0]?.minutes : undefined,
            })
          }
        >
          {say('different-times')}
        </Switch>
        {form.blackMinutes !== undefined && (
          <NumberField
            label={say('minutes-black')}
            {...MINUTES}
            value={form.blackMinutes}
            onChange={(blackMinutes) => change({ blackMinutes })}
          />
        )}
      </Fold>
      <p role="status">
        {sentences(
          control ? tellControl(control) : say('incomplete'),
          !!control?.incrementMs && say('first-increment'),
        )}
      </p>
    </div>
  );
}
