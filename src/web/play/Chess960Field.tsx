import { chess960Position, type Position } from 'adoube/rules';
import { Button } from '../ui/Button.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import styles from './NewGameForm.module.css';

export const randomNumber = (): string =>
  String(Math.floor(Math.random() * 960));

export const numberedStart = (text: string): Position | undefined =>
  /^\d+$/.test(text) && Number(text) < 960
    ? chess960Position(Number(text))
    : undefined;

export function Chess960Field(props: {
  value: string;
  onChange(value: string): void;
}) {
  return (
    <div className={styles.numbered}>
      <NumberField
        label="Chess960 start, 0 to 959"
        min={0}
        max={959}
        {...props}
      />
      <Button onClick={() => props.onChange(randomNumber())}>Shuffle</Button>
    </div>
  );
}
