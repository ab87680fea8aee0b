import { type Color, opposite, type ShapeColor } from 'adoube/rules';
import { BookOpen, Grid2x2, PenLine } from 'lucide-react';
import { useState } from 'react';
import say from '#words/analysis';
import {
  alternative,
  before,
  choicesAt,
  endOf,
  type Place,
  START,
} from '../../../study/place.ts';
import { MoveField } from '../../board/MoveField.tsx';
import { Opening } from '../../game/Opening.tsx';
import { BoardLayout } from '../../kit/BoardLayout.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { Steps } from '../../kit/Steps.tsx';
import { Title } from '../../kit/Title.tsx';
import type { OpenedTree } from '../../storage/trees.ts';
import styles from './Analysis.module.css';
import { AnalysisBoard } from './AnalysisBoard.tsx';
import { AnalysisCard } from './AnalysisCard.tsx';
import { EnginePanel, EvaluationBar } from './EnginePanel.tsx';
import { GamePanel } from './GamePanel.tsx';
import { Keeping } from './Keeping.tsx';
import { LineControls } from './LineControls.tsx';
import { MoveTree } from './MoveTree.tsx';
import { NameBar } from './NameBar.tsx';
import { NotesPanel } from './NotesPanel.tsx';
import { PositionPanel } from './PositionPanel.tsx';
import { type Analysis, useAnalysis } from './use-analysis.ts';
import { useBestLines } from './use-best-lines.ts';

function stepsOf({ study: { tree, place }, goTo }: Analysis) {
  const to = (target: Place | undefined) => target && (() => goTo(target));
  const [next] = choicesAt(tree, place);
  return {
    first: place.ply > 0 && to(START),
    back: place.ply > 0 && to(before(place)),
    forward: to(next),
    last: next && to(endOf(tree, place)),
    up: to(alternative(tree, place, -1)),
    down: to(alternative(tree, place, 1)),
  };
}

export function AnalysisScreen(props: { name: string; opened: OpenedTree }) {
  const analysis = useAnalysis(props.name, props.opened);
  const { study, position } = analysis;
  const [orientation, setOrientation] = useState<Color>(
    props.opened.isBlackBelow ? 'black' : 'white',
  );
  const [pen, setPen] = useState<ShapeColor>();
  const [isEngineOn, setEngineOn] = useState(false);
  const best = useBestLines(position, isEngineOn);

  return (
    <>
      <Title hidden>{say('title')}</Title>
      <BoardLayout
        above={<NameBar study={study} color={opposite(orientation)} />}
        board={
          <AnalysisBoard
            {...{ analysis, orientation, pen }}
            best={best.lines[0]?.first}
          >
            {isEngineOn && (
              <EvaluationBar {...{ best, position, orientation }} />
            )}
          </AnalysisBoard>
        }
        below={<NameBar study={study} color={orientation} />}
      >
        <div className={styles.desk}>
          <div className={styles.moves}>
            <Steps
              {...stepsOf(analysis)}
              onFlip={() => setOrientation(opposite)}
            />
            <MoveTree study={study} onGoTo={analysis.goTo} />
          </div>
          <LineControls analysis={analysis} />
          <div className={styles.talk}>
            <AnalysisCard
              analysis={analysis}
              isDrawing={!!pen}
              onStopDrawing={() => setPen(undefined)}
            />
            <EnginePanel
              {...{ analysis, best }}
              isOn={isEngineOn}
              onSwitch={setEngineOn}
            />
          </div>
        </div>

        <MoveField example="Nf3" onMove={analysis.move} />
        <Opening line={analysis.line} />
        <Fold title={say('notes')} icon={PenLine}>
          <NotesPanel analysis={analysis} pen={pen} onPen={setPen} />
        </Fold>
        <Fold title={say('position')} icon={Grid2x2}>
          <PositionPanel {...{ study, position, orientation }} />
        </Fold>
        <Fold title={say('game')} icon={BookOpen}>
          <GamePanel analysis={analysis} />
        </Fold>
        <Keeping analysis={analysis} />
      </BoardLayout>
    </>
  );
}
