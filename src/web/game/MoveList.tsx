import { type Game, type Ply, positionAt } from 'adoube/rules';
import { useEffect, useRef } from 'react';
import say from '#words/game';
import { positionsIn } from '../../analysis/tactics/steps.ts';
import { narrate } from '../../play/narration.ts';
import type { OpeningHelp } from '../../play/opening-help.ts';
import { centreCurrent } from '../kit/centre-current.ts';
import { Later } from '../kit/Later.tsx';
import { Steps, stepsAlong } from '../kit/Steps.tsx';
import { useLetters } from '../storage/use-letters.ts';
import styles from './MoveList.module.css';
import { Opening } from './Opening.tsx';

interface Props {
  game: Game;
  /** How many plies are shown on the board. */
  ply: number;
  hidesChecks?: boolean | undefined;
  opening?: OpeningHelp;
  onLookAt(ply: number): void;
  onFlip(): void;
}

/** The plies under each move number, each with its count from the start. */
function rowsOf(game: Game): [number, [number, Ply][]][] {
  const rows = new Map<number, [number, Ply][]>();
  for (const [i, ply] of game.plies.entries()) {
    const { fullmoves } = positionAt(game, i);
    rows.set(fullmoves, [...(rows.get(fullmoves) ?? []), [i + 1, ply]]);
  }
  return [...rows];
}

function Written({ game, ply, hidesChecks, onLookAt }: Props) {
  const { spell } = useLetters();
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (scroller.current) centreCurrent(scroller.current);
  }, [ply]);

  return (
    <div className={styles.scroller} ref={scroller}>
      <ol>
        {rowsOf(game).map(([number, plies]) => (
          <li key={number}>
            <span>{number}.</span>
            {plies.map(([count, played]) => (
              <button
                key={count}
                type="button"
                tabIndex={count === Math.max(1, ply) ? 0 : -1}
                title={narrate(played, hidesChecks)}
                aria-current={count === ply || undefined}
                data-ply={count}
                data-color={played.piece.color}
                onClick={() => onLookAt(count)}
              >
                {spell(hidesChecks ? played.san.replace('+', '') : played.san)}
              </button>
            ))}
          </li>
        ))}
      </ol>
      {game.ending && <p>{game.ending.result.replaceAll('1/2', '½')}</p>}
    </div>
  );
}

export function MoveList(props: Props) {
  const { game, opening = 'name' } = props;
  return (
    <section className={styles.moves} aria-label={say('moves')}>
      <Later>
        {opening !== 'none' && (
          <Opening line={positionsIn(game)} hidesIdea={opening === 'name'} />
        )}
        <Written {...props} />
      </Later>
      <Steps
        {...stepsAlong(game.plies.length, props.ply, props.onLookAt)}
        onFlip={props.onFlip}
      />
    </section>
  );
}
