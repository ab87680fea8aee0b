// The board and the card that every stage of a review has.

import type { Color, Move, Position, Square } from 'adoube/rules';
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useState,
} from 'react';
import say from '#words/review';
import type { Sketch } from '../../../coach/finding.ts';
import { positionSituation } from '../../../exercise/situation.ts';
import { PlayableBoard } from '../../board/PlayableBoard.tsx';
import { FootRow } from '../../exercise/Foot.tsx';
import { Head, Heading } from '../../exercise/LessonBars.tsx';
import { Pip } from '../../kit/art/Face.tsx';
import { BoardLayout } from '../../kit/BoardLayout.tsx';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { standIn } from '../../kit/stand-in.ts';
import { useLetters } from '../../storage/use-letters.ts';
import { useSettings } from '../../storage/use-settings.ts';
import styles from './Review.module.css';

/** What every stage has under all the rest. */
export const Underneath = createContext<ReactNode>(null);

/** Every stage keeps this room, so that the board is mostly the same in each. */
const roomFor = ({ controls, answers }: Props) => (
  <div>
    <div className={styles.steps} />
    <Card isSilent face=" " words={standIn(150)} />
    {controls && answers}
    <FootRow>
      <Button />
    </FootRow>
  </div>
);

export const ReviewHeading = ({ stage }: { stage: string }) => (
  <Heading title={say('title')} stage={stage} back="games" />
);

/** Its children are the buttons at its foot. */
interface Props extends ComponentProps<typeof Card> {
  stage: string;
  color: Color;
  position: Position;
  lastMove?: Move | undefined;
  sketch?: Sketch | undefined;
  caption?: string;
  onPoint?: ((square: Square) => void) | undefined;
  /** Over the card: they step through moves. */
  controls?: ReactNode;
  /** Under the card, and in view with it. With `controls`, of a steady height. */
  answers?: ReactNode;
  /** There is nothing to do but watch the coach's progress. */
  isWaiting?: boolean;
  /** What need not be in view with the board. */
  more?: ReactNode;
}

export function Frame(props: Props) {
  const { color, position, lastMove, sketch, caption, onPoint, tone } = props;
  const { hidesCoordinates } = useSettings();
  const { spell } = useLetters();
  const [foreseen] = useState(() => roomFor(props));
  const underneath = use(Underneath);
  const [headline, text] = [
    spell(props.words.headline),
    spell(props.words.text),
  ];
  const words = { ...props.words, headline, text };
  const card = { words, tone, asides: props.asides };
  function point(square: Square): boolean {
    onPoint?.(square);
    return false;
  }
  return (
    <BoardLayout
      head={
        <Head card={card}>
          <ReviewHeading stage={props.stage} />
        </Head>
      }
      board={
        <PlayableBoard
          situation={positionSituation(position, lastMove)}
          orientation={color}
          hidesCoordinates={hidesCoordinates}
          drawing={sketch && { ...sketch, tone }}
          {...(onPoint && { onPress: point })}
        />
      }
      below={
        (caption || props.controls) && (
          <p className={styles.caption} aria-live="polite">
            {caption && spell(caption)}
          </p>
        )
      }
      foreseen={foreseen}
      more={
        <>
          {props.more}
          {!props.isWaiting && underneath}
        </>
      }
    >
      {props.controls && <div className={styles.steps}>{props.controls}</div>}
      <Card
        {...card}
        isSilent
        face={<Pip mood={tone === 'good' ? 'glad' : 'calm'} />}
      />
      {props.answers}
      {props.isWaiting && underneath}
      <FootRow>{props.children}</FootRow>
    </BoardLayout>
  );
}
