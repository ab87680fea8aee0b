import { type Color, opposite } from 'adoube/rules';
import { colorName } from '../../play/narration.ts';
import { viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { NEW_GAME_PATH, rematchOf, useNewGame } from './new-game.ts';
import type { Remark } from './remarks.ts';
import type { Play } from './use-play.ts';

interface Props {
  remark: Remark;
  state: TableState;
  play: Play;
  onRetry(): void;
}

function ResignButtons({ state, play }: Props) {
  const you = viewpointOf(state.record);
  const colors: Color[] = you ? [you] : [play.color, opposite(play.color)];
  return (
    <>
      <Button look="primary" onClick={() => play.setResigning(false)}>
        Keep playing
      </Button>
      {colors.map((color) => (
        <Button
          key={color}
          look="danger"
          onClick={() => play.submit({ type: 'resign', color })}
        >
          {you ? 'Yes, resign' : `${colorName(color)} resigns`}
        </Button>
      ))}
    </>
  );
}

function AnswerButtons({ state, play }: Props) {
  const color = opposite(state.game.offer ?? play.color);
  return (
    <>
      <Button onClick={() => play.submit({ type: 'accept', color })}>
        Accept the draw
      </Button>
      <Button onClick={() => play.submit({ type: 'decline', color })}>
        Decline
      </Button>
    </>
  );
}

function RematchButtons({ state: { record, game } }: Props) {
  const start = useNewGame();
  return (
    <>
      <Button look="primary" onClick={() => start(rematchOf(record, game))}>
        Rematch
      </Button>
      <LinkButton href={NEW_GAME_PATH}>New game</LinkButton>
    </>
  );
}

function RetryButton({ onRetry }: Props) {
  return (
    <Button look="primary" onClick={onRetry}>
      Try again
    </Button>
  );
}

function ReturnButton({ state, play }: Props) {
  return (
    <Button look="primary" onClick={() => play.lookAt(Infinity)}>
      {state.game.ending ? 'Back to the result' : 'Back to the game'}
    </Button>
  );
}

const BUTTONS = {
  resign: ResignButtons,
  answer: AnswerButtons,
  rematch: RematchButtons,
  retry: RetryButton,
  return: ReturnButton,
};

export function GameCard(props: Props) {
  const { words, tone, asides, ruling, asks } = props.remark;
  const { record, game } = props.state;
  const Buttons = asks && BUTTONS[asks];
  const isAsking = asks === 'resign' || asks === 'answer';
  return (
    <Card
      {...{ words, tone, asides }}
      source={ruling && `Laws of Chess · Article ${ruling.article}`}
      edition={record.attempts.length}
      question={game.ending?.kind ?? (isAsking ? asks : undefined)}
    >
      {Buttons && <Buttons {...props} />}
    </Card>
  );
}
