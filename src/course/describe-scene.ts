import type { Color } from 'adoube/rules';
import { colorName, listed } from '../coach/phrases.ts';
import { describeExhibit } from './exhibit.ts';
import type { Scene } from './task.ts';

/** Past this many, a list of pieces is no help, and the grid serves better. */
const MOST_PIECES = 16;

/** A scene in words, for someone who cannot see it. */
export function describeScene(scene: Scene): string {
  const { board, orientation, lastMove, stars = [], sketch, spoken } = scene;
  const pieces = board.pieces();
  const armyOf = (color: Color) => {
    const own = pieces.filter((piece) => piece.color === color);
    const named = own.map(({ role, square }) => `${role} on ${square}`);
    const isUseful = own.length > 0 && pieces.length <= MOST_PIECES;
    return isUseful && `${colorName(color)}: ${named.join(', ')}.`;
  };
  const rings = spoken ? [] : (sketch?.squares ?? []);
  return [
    `You are ${colorName(orientation)}.`,
    armyOf('white'),
    armyOf('black'),
    stars.length > 0 && `Stars: ${listed(stars)}.`,
    lastMove && `The last move was from ${lastMove.from} to ${lastMove.to}.`,
    rings.length > 0 && `Ringed: ${listed(rings)}.`,
    scene.exhibit && describeExhibit(scene.exhibit),
    spoken,
  ]
    .filter(Boolean)
    .join(' ');
}
