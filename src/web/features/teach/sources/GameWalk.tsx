// A game to step through, with its turning points marked, and a position to take from it.
import { type Color, makeSan, opposite } from 'adoube/rules';
import { Check, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import say from '#words/set-sources';
import { numbered, sanOf } from '../../../../analysis/tactics/steps.ts';
import { Analyst } from '../../../../coach/analyst.ts';
import { sketchOf } from '../../../../coach/finding.ts';
import { turningPoints } from '../../../../coach/moments.ts';
import type { MoveReview } from '../../../../coach/review.ts';
import { type Item, isOwn } from '../../../../teach/set.ts';
import {
  betterIn,
  itemAt,
  setupAt,
} from '../../../../teach/sources/from-game.ts';
import { Chessboard } from '../../../board/Chessboard.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { useReview, type Work } from '../../../game/use-review.ts';
import { engine } from '../../../host/stockfish.ts';
import { BoardLayout } from '../../../kit/BoardLayout.tsx';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Card } from '../../../kit/Card.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { Steps, stepsAlong } from '../../../kit/Steps.tsx';
import { Title } from '../../../kit/Title.tsx';
import { itemPath, ownSetPath } from '../../../routes.ts';
import { changeSet, type StoredSet, withId } from '../../../storage/sets.ts';
import { tellSetTrouble } from '../../../teach/TroubleNote.tsx';
import type { OpenGame } from './open-game.ts';
import styles from './Sources.module.css';

const MOST_POINTS = 4;
const COLORS: readonly Color[] = ['white', 'black'];

function pointsIn({ steps, color }: OpenGame, reviews: readonly MoveReview[]) {
  const sides = color ? [color] : COLORS;
  return sides
    .flatMap((side) =>
      turningPoints(steps, reviews, side, MOST_POINTS / sides.length),
    )
    .sort((a, b) => a - b);
}

function placeIn(items: readonly Item[], game: OpenGame, ply: number): number {
  const { fen, played } = setupAt(game, ply);
  return items.findIndex(
    (it) => isOwn(it) && !it.isShown && it.fen === fen && it.played === played,
  );
}

function wordsAt(game: OpenGame, ply: number, review: MoveReview | undefined) {
  const step = game.steps[ply];
  if (!step) return say('at-the-end');
  const facts = { color: step.piece.color, move: sanOf(step) };
  if (!review) return say('to-come', facts);
  const better = betterIn(game, review);
  return better
    ? say('was-wrong', {
        ...facts,
        label: review.label,
        better: makeSan(step.before, better),
      })
    : say('was-sound', facts);
}

interface MovesProps {
  game: OpenGame;
  work: Work;
  ply: number;
  goTo(ply: number): void;
}

/** Each leads to the position before its move. */
function Moves(
  props: MovesProps & { label: string; plies: readonly number[] },
) {
  const { game, work, ply, goTo, label, plies } = props;
  return (
    <ul className={styles.moves} aria-label={label}>
      {plies.map((at) => {
        const [step, label = 'good'] = [
          game.steps[at],
          work.reviews[at]?.label,
        ];
        return (
          <li key={at}>
            <Button aria-pressed={at === ply} onClick={() => goTo(at)}>
              {step && say('marked', { move: numbered(step), label })}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

function TurningPoints(props: MovesProps) {
  const { reviews, isDone, state } = props.work;
  const plies = pointsIn(props.game, reviews);
  if (state === 'failed') return <Note>{say('not-looked')}</Note>;
  if (!isDone)
    return (
      <div className={styles.stack}>
        <Note>{say('looking')}</Note>
        <Meter done={reviews.length} of={props.game.steps.length} />
      </div>
    );
  if (plies.length === 0) return <Note>{say('no-turning-points')}</Note>;
  return (
    <div className={styles.points}>
      <Note>{say('turning-points')}</Note>
      <Moves {...props} label={say('turning-points')} plies={plies} />
    </div>
  );
}

export function GameWalk(props: {
  set: StoredSet;
  game: OpenGame;
  back: ReactNode;
}) {
  const { set, game, back } = props;
  const { steps } = game;
  const work = useReview(game);
  const { isBusy, trouble, run } = useRequest();
  const [chosen, goTo] = useState<number>();
  const [orientation, setOrientation] = useState(game.color ?? 'white');
  const ply =
    chosen ?? (work.isDone ? pointsIn(game, work.reviews)[0] : 0) ?? 0;
  const [last, step, review] = [steps[ply - 1], steps[ply], work.reviews[ply]];
  const position = step?.before ?? last?.after;
  const place = placeIn(set.items, game, ply);
  const held = set.items[place];
  const moves = { game, work, ply, goTo };

  async function use(): Promise<void> {
    goTo(ply);
    const analyst = new Analyst(engine, new AbortController().signal);
    const slide = { ...setupAt(game, ply), moves: [] };
    const item = withId(
      await itemAt(game, ply, analyst, review).catch(() => slide),
    );
    const failed = await changeSet(set.id, ({ items }) =>
      placeIn(items, game, ply) < 0 ? { items: [...items, item] } : {},
    );
    if (failed) throw new Error(tellSetTrouble(failed));
  }

  return (
    <BoardLayout
      board={
        position && (
          <Chessboard
            board={position.board}
            orientation={orientation}
            lastMove={last?.move}
            drawing={
              step && {
                ...sketchOf([], [step.move]),
                tone: review?.better ? 'refusal' : undefined,
                advice: review && betterIn(game, review),
              }
            }
          />
        )
      }
      room={18}
    >
      <Title hidden>{say('walk-title')}</Title>
      <Steps
        {...stepsAlong(steps.length, ply, goTo)}
        onFlip={() => setOrientation(opposite)}
      />
      <TurningPoints {...moves} />
      <Card
        words={
          held
            ? say('is-added', { number: place + 1 })
            : wordsAt(game, ply, review)
        }
      >
        {held ? (
          <LinkButton href={itemPath(set.id, held.id)} icon={Pencil}>
            {say('edit')}
          </LinkButton>
        ) : (
          <Button
            look="primary"
            icon={Plus}
            disabled={isBusy}
            onClick={() => run(use)}
          >
            {say('use-position')}
          </Button>
        )}
      </Card>
      <Trouble>{trouble}</Trouble>
      <ButtonRow>
        {back}
        <LinkButton href={ownSetPath(set.id)} icon={Check}>
          {say('back-to-set')}
        </LinkButton>
      </ButtonRow>
      <Fold title={say('moves')}>
        <Moves {...moves} label={say('moves')} plies={[...steps.keys()]} />
      </Fold>
    </BoardLayout>
  );
}
