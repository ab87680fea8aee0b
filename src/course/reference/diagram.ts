import {
  announce,
  type Color,
  explain,
  makeBoard,
  type Refusal,
  type Ruling,
} from 'adoube/rules';
import { type Sketch, sketchOf } from '../../coach/finding.ts';
import { colorIn, moveFrom, situationOf } from '../../exercise/setup.ts';
import type { Situation } from '../../exercise/situation.ts';
import type { Diagram } from '../schema.ts';

export const movesShown = ({ show }: Diagram) => show.split(' ').map(moveFrom);

/** The point of the example, drawn on its last position. */
export function pointOf({ attacks }: Diagram): Sketch | undefined {
  const arrows = attacks?.split(' ').map(moveFrom);
  return (
    arrows &&
    sketchOf(
      arrows.map(({ to }) => to),
      arrows,
    )
  );
}

/** What the arbiter has to say of the position reached, if anything. */
export const rulingOn = ({ game }: Situation): Ruling | undefined =>
  game && (game.ending ?? announce(game)[0]);

export const seatOf = (diagram: Diagram): Color =>
  diagram.you ?? colorIn(diagram);

/** The reader moves both sides, but is "you" only for their own. */
export const explainTo = (seat: Color, refusal: Refusal, { turn }: Situation) =>
  explain(refusal, turn === seat ? seat : undefined);

/** The example as one picture: its point, or else its last move about to be made. */
export function pictureOf(diagram: Diagram) {
  const [moves, point] = [movesShown(diagram), pointOf(diagram)];
  const last = point ? undefined : moves.pop();
  const situation = moves.reduce((so, move) => {
    const next = so.play(move);
    return next.ok ? next.value : so;
  }, situationOf(diagram));
  const isRefused = last && !situation.play(last).ok;
  return {
    fen: makeBoard(situation.board),
    orientation: seatOf(diagram),
    ...(point ?? sketchOf([], last ? [last] : [])),
    crosses: isRefused ? [last.to] : [],
  };
}
