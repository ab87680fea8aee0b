import { chess960Position, type Position } from 'adoube/rules';
import { Shuffle } from 'lucide-react';
import say from '#words/game-options';
import { Button } from '../kit/Button.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import styles from './Options.module.css';

export const randomNumber = (): string =>
  String(Math.floor(Math.random() * 960));

/** As the field reads it, where "5.0" and "1e2" are whole numbers too. */
export function numberedStart(text: string): Position | undefined {
  const number = Number.parseFloat(text);
  const isStart = Number.isInteger(number) && number >= 0 && number < 960;
  return isStart ? chess960Position(number) : undefined;
}

export function Chess960Field(props: {
  value: string;
  onChange(value: string): void;
}) {
  return (
    <div className={styles.numbered}>
      <NumberField
        label={say('chess960-number')}
        min={0}
        max={959}
        {...props}
      />
      <Button icon={Shuffle} onClick={() => props.onChange(randomNumber())}>
        {say('shuffle')}
      </Button>
    </div>
  );
}
