// Draws any ruling: rings on pieces, crosses on barred squares, and arrows.
import type { Arrow, Color, Piece, Shape, Square } from 'adoube/rules';
import type { Sketch } from '../../coach/finding.ts';
import type { Tone } from '../kit/tone.ts';
import styles from './Chessboard.module.css';
import { cellOf } from './geometry.ts';
import { PieceIcon } from './PieceIcon.tsx';

export interface Drawing extends Sketch {
  readonly tone?: Tone | undefined;
  /** A refused piece, faint on the square where it was put. */
  readonly ghost?: (Piece & { readonly square: Square }) | undefined;
  /** The moves that it could have made. */
  readonly reach?: readonly Arrow[] | undefined;
  /** What an annotator drew. */
  readonly shapes?: readonly Shape[] | undefined;
  /** The engine's move. */
  readonly advice?: Arrow | undefined;
}

function centreOf(square: Square, orientation: Color): [number, number] {
  const [column, row] = cellOf(square, orientation);
  return [column + 0.5, row + 0.5];
}

function ArrowShape(props: Arrow & { orientation: Color; isReach?: boolean }) {
  const [x, y] = centreOf(props.from, props.orientation);
  const [toX, toY] = centreOf(props.to, props.orientation);
  const length = Math.hypot(toX - x, toY - y);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  // It stops short of both centres, so that neither piece is hidden.
  const tip = length - 0.24;
  const neck = tip - 0.28;
  return (
    <path
      className={styles.arrow}
      data-arrow={props.isReach ? undefined : props.from + props.to}
      transform={`translate(${x} ${y}) rotate(${angle})`}
      d={`M.3 -.055H${neck}V-.17L${tip} 0L${neck} .17V.055H.3z`}
    />
  );
}

const CROSS = 'M.16 -.4l.24 .24m0 -.24l-.24 .24';

function Ghost(props: NonNullable<Drawing['ghost']> & { orientation: Color }) {
  const [column, row] = cellOf(props.square, props.orientation);
  const translate = `${column * 100}% ${row * 100}%`;
  return (
    <div className={styles.ghost} style={{ translate }}>
      <PieceIcon color={props.color} role={props.role} />
    </div>
  );
}

function Ring(props: { square: Square; orientation: Color }) {
  const centre = centreOf(props.square, props.orientation);
  return (
    <g data-ring={props.square} transform={`translate(${centre})`}>
      <circle className={styles.halo} r="0.45" />
      <circle r="0.45" />
    </g>
  );
}

function Drawn({ color, ...ends }: Shape & { orientation: Color }) {
  return (
    <g data-pen={color}>
      {ends.from === ends.to ? (
        <Ring square={ends.to} orientation={ends.orientation} />
      ) : (
        <ArrowShape {...ends} />
      )}
    </g>
  );
}

/** The last move along each line. A knight's jumps lie along none. */
function furthestOf(moves: readonly Arrow[]): Arrow[] {
  const lines = new Map<string, { move: Arrow; length: number }>();
  for (const move of moves) {
    const [x, y] = cellOf(move.from, 'white');
    const [toX, toY] = cellOf(move.to, 'white');
    const length = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    const line = `${(toX - x) / length} ${(toY - y) / length}`;
    const isJump = Math.abs((toX - x) * (toY - y)) === 2;
    if (!isJump && length > (lines.get(line)?.length ?? 1))
      lines.set(line, { move, length });
  }
  return Array.from(lines.values(), ({ move }) => move);
}

function Reach(props: { moves: readonly Arrow[]; orientation: Color }) {
  const { moves, orientation } = props;
  return (
    <g className={styles.reach}>
      {furthestOf(moves).map((move) => (
        <ArrowShape key={move.to} {...{ ...move, orientation }} isReach />
      ))}
      {[...new Set(moves.map(({ to }) => to))].map((square) => (
        <circle
          key={square}
          data-reach={square}
          transform={`translate(${centreOf(square, orientation)})`}
          r="0.15"
        />
      ))}
    </g>
  );
}

export function MarksLayer(props: Drawing & { orientation: Color }) {
  const { squares, crosses, arrows, ghost, advice, orientation } = props;
  const at = (square: Square) => `translate(${centreOf(square, orientation)})`;
  const mover = props.reach?.[0]?.from;
  const rings = squares.filter((square) => !crosses.includes(square));
  return (
    <>
      {ghost && <Ghost {...ghost} orientation={orientation} />}
      <svg
        className={styles.marks}
        data-tone={props.tone}
        viewBox="0 0 8 8"
        aria-hidden="true"
      >
        {props.reach && <Reach moves={props.reach} orientation={orientation} />}
        {advice && (
          <g data-pen="engine">
            <ArrowShape {...advice} orientation={orientation} />
          </g>
        )}
        {props.shapes?.map((shape) => (
          <Drawn
            key={shape.color + shape.from + shape.to}
            {...shape}
            orientation={orientation}
          />
        ))}
        {rings.map((square) => (
          <g key={square} data-pen={square === mover ? 'mover' : undefined}>
            <Ring {...{ square, orientation }} />
          </g>
        ))}
        {arrows.map((arrow) => (
          <ArrowShape
            key={arrow.from + arrow.to}
            {...arrow}
            orientation={orientation}
          />
        ))}
        {crosses.map((square) => (
          <g key={square} data-cross={square} transform={at(square)}>
            <path className={styles.halo} d={CROSS} />
            <path d={CROSS} />
          </g>
        ))}
      </svg>
    </>
  );
}
