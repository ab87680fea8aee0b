import type { Position } from 'adoube/rules';
import { Link } from 'wouter';
import { gameArena } from '../../../course/arena.ts';
import { isDone, movesMade } from '../../../course/endings/bout.ts';
import type { PracticeEnding } from '../../../course/endings/endings.ts';
import type { Tables } from '../../../tablebase/tablebase.ts';
import { ArenaBoard } from '../../board/ArenaBoard.tsx';
import { drawingOf } from '../../board/drawing.ts';
import { Zone } from '../../board/Zone.tsx';
import { Heading } from '../../learn/LessonBars.tsx';
import { lessonPath } from '../../learn/paths.ts';
import { ProgressWarning } from '../../storage/StorageWarning.tsx';
import { BoardLayout } from '../../ui/BoardLayout.tsx';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Onward } from '../../ui/Onward.tsx';
import styles from './Endings.module.css';
import { Tally } from './Tally.tsx';
import { tellingOf } from './telling.ts';
import { useBout } from './use-bout.ts';

interface Props {
  ending: PracticeEnding;
  tables: Tables;
  start: Position;
  onAgain(): void;
  onNew(): void;
}

export function EndingScreen({ ending, tables, start, onAgain, onNew }: Props) {
  const go = useBout(ending.id, tables, start);
  const { bout, isYourMove } = go;
  const { game, you } = bout;
  const { words, sketch, zone, tone, ruling, aside, spoken } = tellingOf(go);
  const leaving = (onward: () => void) => () => {
    go.giveUp();
    onward();
  };
  return (
    <BoardLayout
      above={<Heading back="practice" title={ending.title} color={you} />}
      below={<Tally bout={bout} />}
      board={
        <ArenaBoard
          arena={gameArena(game)}
          orientation={you}
          firstFocus={start.board.kingOf(you)}
          drawing={sketch && drawingOf(sketch, game.position.board, tone)}
          onMove={isYourMove ? go.move : undefined}
          onTouch={go.touch}
        >
          {zone && <Zone squares={zone} orientation={you} />}
        </ArenaBoard>
      }
    >
      <Card {...{ words, tone, ruling, spoken }} asides={aside ? [aside] : []}>
        {bout.slip && <Onward onClick={go.takeBack}>Take it back</Onward>}
        {isDone(bout) && <Button onClick={onAgain}>Try it again</Button>}
        {isDone(bout) && <Onward onClick={onNew}>New position</Onward>}
      </Card>
      {!isDone(bout) && (
        <ButtonRow>
          <Button disabled={!isYourMove} onClick={go.hint}>
            {go.hints === 0 ? 'Hint' : 'Show me'}
          </Button>
          <Button disabled={movesMade(bout) === 0} onClick={leaving(onAgain)}>
            Restart
          </Button>
          <Button onClick={leaving(onNew)}>New position</Button>
        </ButtonRow>
      )}
      <Link href={lessonPath(ending.lesson)} className={styles.lesson}>
        Learn the method in a lesson
      </Link>
      <ProgressWarning />
    </BoardLayout>
  );
}
