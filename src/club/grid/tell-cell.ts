// A cell of the grid in words, for the screen and the spreadsheet alike.
import say from '#words/grid';
import type { GridCell } from './grid.ts';

function storyOf(cell: GridCell): string {
  const { state, wrongs, hints, isSkipped, isSolved } = cell;
  if (state === 'right' || state === 'unreached') return say(state);
  const isWrong = state === 'wrong';
  if (!isWrong && hints === 0) return say(isSolved ? 'somehow' : 'skipped');
  const deeds = [
    isWrong && say('wrong-tries', { count: wrongs }),
    hints > 0 && say('hints', { count: hints, isFirst: !isWrong }),
    isSkipped && say('a-skip'),
  ].filter((it) => it !== false);
  const end = isSolved ? 'solved' : isSkipped ? 'skipped' : 'open';
  return say('story', { deeds, end });
}

export const tellCell = (cell: GridCell): string =>
  cell.isLate ? say('done-late', { story: storyOf(cell) }) : storyOf(cell);
