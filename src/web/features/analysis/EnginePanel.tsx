import type { Color, Position } from 'adoube/rules';
import { useState } from 'react';
import say from '#words/analysis';
import { figureOf, verdictOn, whiteShare } from '../../../study/assessment.ts';
import { Switch } from '../../kit/Choices.tsx';
import { useLetters } from '../../storage/use-letters.ts';
import styles from './Analysis.module.css';
import type { Analysis } from './use-analysis.ts';
import type { BestLines } from './use-best-lines.ts';

function shareOf({ lines: [first] }: BestLines, position: Position) {
  if (position.isCheckmate()) return position.turn === 'white' ? 0 : 1;
  if (position.isStalemate()) return 0.5;
  return first && whiteShare(first.evaluation);
}

export function EvaluationBar(props: {
  best: BestLines;
  position: Position;
  orientation: Color;
}) {
  // It holds its place until the engine has a word on the new position.
  const [share, setShare] = useState(0.5);
  const latest = shareOf(props.best, props.position);
  if (latest !== undefined && latest !== share) setShare(latest);
  const percent = Math.round(share * 100);
  return (
    <div
      className={styles.bar}
      data-below={props.orientation}
      role="img"
      aria-label={say('evaluation-bar', { percent })}
    >
      <div style={{ flexBasis: `${percent}%` }} />
    </div>
  );
}

function statusOf(
  { lines: [first], hasFailed }: BestLines,
  position: Position,
) {
  if (hasFailed) return say('engine-failed');
  if (first) return say.about(verdictOn(first.evaluation));
  return position.legalMoves().length > 0 ? say('thinking') : say('game-over');
}

interface Props {
  analysis: Analysis;
  best: BestLines;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}

export function EnginePanel({ analysis, best, isOn, onSwitch }: Props) {
  const { spell } = useLetters();
  const depth = best.lines[0]?.evaluation.depth;
  return (
    <section className={styles.engine} aria-label={say('engine')}>
      <header>
        <Switch isOn={isOn} onChange={onSwitch}>
          {say('engine')}
        </Switch>
        <p title={depth ? say('depth', { depth }) : undefined}>
          {isOn ? statusOf(best, analysis.position) : say('engine-off')}
        </p>
      </header>
      {isOn && (
        <ol>
          {best.lines.map(({ evaluation, first, text }, rank) => (
            <li key={rank}>
              <button type="button" onClick={() => analysis.move(first)}>
                <b>{figureOf(evaluation)}</b> {spell(text)}
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
