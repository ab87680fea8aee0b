import type { Color } from 'adoube/rules';
import { Dices } from 'lucide-react';
import common from '#words/common';
import say from '#words/game-options';
import { PieceBadge } from '../board/PieceIcon.tsx';
import { type Choice, Choices } from '../kit/Choices.tsx';

export type ChosenColor = Color | 'lots';

const colorsFor = (first: Color): Choice<ChosenColor>[] => [
  ...(['white', 'black'] as const).map((color) => ({
    value: color,
    label: common('side-name', { color }),
    note: color === first ? say('moves-first') : undefined,
    picture: <PieceBadge {...{ color, role: 'king' }} />,
  })),
  {
    value: 'lots',
    label: say('lots'),
    note: say('lots-note'),
    picture: <Dices />,
  },
];

export function ColorChoice(props: {
  first?: Color;
  value: ChosenColor;
  onChange(color: ChosenColor): void;
}) {
  const { first = 'white', ...chosen } = props;
  return (
    <Choices legend={say('color')} choices={colorsFor(first)} {...chosen} />
  );
}
