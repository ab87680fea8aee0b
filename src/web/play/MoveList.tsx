import { type Game, type Ply, positionAt } from 'adoube/rules';
import { useEffect, useRef } from 'react';
import { narrate } from '../../play/narration.ts';
import { IconButton } from '../ui/Button.tsx';
import { useKey } from '../ui/use-key.ts';
import styles from './MoveList.module.css';

interface Props {
  game: Game;
  /** How many plies are shown on the board. */
  ply: number;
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

/** The arrow keys step through the game, unless something else wants them. */
function useArrowKeys({ ply, onLookAt }: Props): void {
  useKey((event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken =
      event.altKey ||
      event.metaKey ||
      (event.target as Element).closest('input, dialog, [role="grid"]');
    if (step && !isTaken) onLookAt(ply + step);
  });
}

function Steps({ game, ply, onLookAt, onFlip }: Props) {
  const last = game.plies.length;
  const to = (target: number) => ({
    disabled: target === ply || target < 0 || target > last,
    onClick: () => onLookAt(target),
  });
  return (
    <div className={styles.steps}>
      <IconButton icon="first" label="First position" {...to(0)} />
      <IconButton icon="back" label="Previous move" {...to(ply - 1)} />
      <IconButton icon="forward" label="Next move" {...to(ply + 1)} />
      <IconButton icon="last" label="Latest position" {...to(last)} />
      <IconButton icon="flip" label="Flip the board" onClick={onFlip} />
    </div>
  );
}

export function MoveList(props: Props) {
  const { game, ply, onLookAt } = props;
  const scroller = useRef<HTMLDivElement>(null);
  useArrowKeys(props);

  // Scrolls the list alone: scrollIntoView would move the page too.
  useEffect(() => {
    const list = scroller.current;
    const row = list?.querySelector<HTMLElement>(`[data-ply="${ply}"]`);
    list?.scrollTo(0, (row?.offsetTop ?? 0) - list.clientHeight / 2 + 22);
  }, [ply]);

  return (
    <section className={styles.moves} aria-label="Moves">
      <div className={styles.scroller} ref={scroller}>
        {game.plies.length === 0 && <p>The moves will be written here.</p>}
        <ol>
          {rowsOf(game).map(([number, plies]) => (
            <li key={number}>
              <span>{number}.</span>
              {plies.map(([count, played]) => (
                <button
                  key={count}
                  type="button"
                  tabIndex={count === Math.max(1, ply) ? 0 : -1}
                  title={narrate(played)}
                  aria-current={count === ply || undefined}
                  data-ply={count}
                  data-color={played.piece.color}
                  onClick={() => onLookAt(count)}
                >
                  {played.san}
                </button>
              ))}
            </li>
          ))}
        </ol>
        {game.ending && <p>{game.ending.result.replaceAll('1/2', '½')}</p>}
      </div>
      <Steps {...props} />
    </section>
  );
}
