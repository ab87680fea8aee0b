import type { Color, Position } from 'adoube/rules';
import { type FormEvent, useState } from 'react';
import { colorName } from '../../coach/phrases.ts';
import { LADDER, WEAKEST } from '../../opponents/ladder.ts';
import type { Seat } from '../../play/record.ts';
import { Chessboard } from '../board/Chessboard.tsx';
import { PieceBadge } from '../board/PieceIcon.tsx';
import { Button } from '../ui/Button.tsx';
import { type Choice, Choices, Switch } from '../ui/Choices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { ClockChoice, NO_CLOCK, timeControlOf } from './ClockChoice.tsx';
import styles from './NewGameForm.module.css';
import { useNewGame } from './new-game.ts';

const RIVALS = [
  { value: 'computer', label: 'Computer' },
  { value: 'friend', label: 'A friend', note: 'on this screen' },
] as const;

const RUNGS = LADDER.map(({ id, name, strength }) => ({
  value: id,
  label: name,
  note: strength,
}));

const colorsFor = (first: Color): Choice<Color | 'lots'>[] => [
  ...(['white', 'black'] as const).map((color) => ({
    value: color,
    label: colorName(color),
    note: color === first ? 'moves first' : undefined,
    picture: <PieceBadge {...{ color, role: 'king' }} />,
  })),
  { value: 'lots', label: 'Draw lots', note: 'let luck decide' },
];

const drawLots = (): Color => (Math.random() < 0.5 ? 'white' : 'black');

function StartingPoint({ position: { board, turn } }: { position: Position }) {
  return (
    <div className={styles.from}>
      <Chessboard board={board} orientation={turn} hidesCoordinates />
      <p>The game starts from this position, with {colorName(turn)} to move.</p>
    </div>
  );
}

export function NewGameForm({ position }: { position?: Position }) {
  const start = useNewGame();
  const [rival, setRival] = useState<'computer' | 'friend'>('computer');
  const [opponent, setOpponent] = useState(WEAKEST.id);
  const first = position?.turn ?? 'white';
  const [color, setColor] = useState<Color | 'lots'>(first);
  const [clock, setClock] = useState(NO_CLOCK);
  const [takebacks, setTakebacks] = useState(true);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const against: Seat =
      rival === 'friend' ? { kind: rival } : { kind: rival, opponent };
    void start({
      against,
      position,
      color: color === 'lots' ? drawLots() : color,
      timeControl: timeControlOf(clock),
      takebacks,
    });
  }

  return (
    <Sheet title="A new game">
      <form className={styles.form} onSubmit={submit}>
        {position && <StartingPoint position={position} />}
        <Choices
          legend="Play against"
          choices={RIVALS}
          value={rival}
          onChange={setRival}
        />
        {rival === 'computer' && (
          <Choices
            legend="Which computer?"
            choices={RUNGS}
            value={opponent}
            onChange={setOpponent}
          />
        )}
        <Choices
          legend="Your colour"
          choices={colorsFor(first)}
          value={color}
          onChange={setColor}
        />
        <ClockChoice form={clock} onChange={setClock} />
        <Switch isOn={takebacks} onChange={setTakebacks}>
          Moves may be taken back
        </Switch>
        <div className={styles.start}>
          <Button type="submit" look="primary">
            Start the game
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
