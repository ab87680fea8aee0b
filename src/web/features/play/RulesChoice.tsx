import say from '#words/more-options';
import { NO_CLOCK } from '../../game/ClockChoice.tsx';
import styles from '../../game/Options.module.css';
import { Switch } from '../../kit/Choices.tsx';
import { Menu } from '../../kit/Menu.tsx';
import {
  type Choosing,
  FRIENDLY,
  type Rules,
  TOURNAMENT,
  TOURNAMENT_PACE,
} from './choices.ts';

const EVERY_GAME = [
  ['takebacks', 'takebacks'],
  ['touchMove', 'touch-move'],
] as const;

const TOURNAMENT_ONLY = [
  ['ownPress', 'own-press'],
  ['illegalMoves', 'illegal-moves'],
  ['strictClaims', 'strict-claims'],
  ['isUnaided', 'unaided'],
  ['keepsScore', 'keeps-score'],
] as const;

const PENALTIES = [
  ['', 'penalty-by-pace'],
  ['60000', 'penalty-one-minute'],
  ['120000', 'penalty-two-minutes'],
] as const;

interface PartsProps {
  rules: Rules;
  isTournament: boolean;
  onChange(rules: Rules): void;
}

function Parts({ rules, isTournament, onChange }: PartsProps) {
  const parts = isTournament ? [...EVERY_GAME, ...TOURNAMENT_ONLY] : EVERY_GAME;
  return (
    <div className={styles.parts} data-nested={isTournament}>
      {parts.map(([part, label]) => (
        <Switch
          key={part}
          isOn={!!rules[part]}
          onChange={(isOn) => onChange({ ...rules, [part]: isOn })}
        >
          {say(label)}
        </Switch>
      ))}
      {isTournament && (
        <Menu<string>
          label={say('penalty')}
          options={PENALTIES.map(([ms, label]) => [ms, say(label)])}
          value={String(rules.penaltyMs ?? '')}
          onChange={(ms) =>
            onChange({ ...rules, penaltyMs: Number(ms) || undefined })
          }
        />
      )}
    </div>
  );
}

export function RulesChoice({ choices, onChange }: Choosing) {
  const { rules, isTournament, clock = NO_CLOCK } = choices;

  function practise(isOn: boolean): void {
    const pace = isOn && clock.pace === '-' ? TOURNAMENT_PACE : clock.pace;
    onChange({
      isTournament: isOn,
      rules: isOn ? TOURNAMENT : FRIENDLY,
      clock: { ...clock, pace },
    });
  }

  return (
    <fieldset className={styles.rules}>
      <legend>{say('rules')}</legend>
      <Switch isOn={isTournament} onChange={practise}>
        {say('tournament')}
      </Switch>
      <Parts
        {...{ rules, isTournament }}
        onChange={(rules) => onChange({ rules })}
      />
    </fieldset>
  );
}
