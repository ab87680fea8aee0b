import { UserCheck, UserX } from 'lucide-react';
import say from '#words/register';
import type { Named } from '../../club/views.ts';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { Switch } from '../kit/Choices.tsx';
import layout from '../kit/Form.module.css';
import styles from './Register.module.css';

/** A switch for each pupil. */
export function Register(props: {
  legend: string;
  pupils: readonly Named[];
  absent: readonly string[];
  onChange(absent: readonly string[]): void;
}) {
  const { pupils, absent, onChange } = props;
  const mark = (id: string, isHere: boolean) =>
    onChange(isHere ? absent.filter((it) => it !== id) : [...absent, id]);
  return (
    <fieldset className={layout.stack} data-tight>
      <legend>{props.legend}</legend>
      <div className={styles.pupils}>
        {pupils.map(({ id, name }) => (
          <div key={id} className={styles.pupil}>
            <Switch
              isOn={!absent.includes(id)}
              onChange={(isHere) => mark(id, isHere)}
            >
              {name}
            </Switch>
          </div>
        ))}
      </div>
      <ButtonRow>
        <Button icon={UserCheck} onClick={() => onChange([])}>
          {say('all-here')}
        </Button>
        <Button
          icon={UserX}
          onClick={() => onChange(pupils.map(({ id }) => id))}
        >
          {say('none-here')}
        </Button>
      </ButtonRow>
    </fieldset>
  );
}
