// Which puzzles a skill's set draws on. It is JavaScript because the build reads it too.

/** Twelve pages of six: four easy, four middling and four hard. */
export const SET_SIZE = 72;

/** A set ends about here, if its themes have enough below. */
const HARDEST = 1500;

/**
 * @param {{ themes?: readonly string[], fewest?: number, moves?: number }} set
 * @param {{ themes: readonly string[], moves: readonly unknown[] }} puzzle
 */
export const drawsOn = (
  { themes = [], fewest = 0, moves = Infinity },
  puzzle,
) =>
  puzzle.moves.length >= 2 * fewest &&
  puzzle.moves.length <= 2 * moves &&
  themes.some((it) => puzzle.themes.includes(it));

/**
 * For a list that has the easiest first.
 * @param {{ rating: number }} puzzle
 * @param {number} place
 */
export const isInReach = ({ rating }, place) =>
  rating <= HARDEST || place < SET_SIZE;
