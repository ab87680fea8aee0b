import type { Game, Ply } from '../laws/game/game.ts';
import { explain } from '../laws/messages/explain.ts';
import { inEnglish } from '../words/catalogue.ts';
import { makeComment } from './comment.ts';
import { timeControlTags } from './time-control.ts';
import type { GameTree, TreeMove } from './tree.ts';

function treeMoveOf({ san, move, piece, clock }: Ply): TreeMove {
  const clockMs = clock?.left[piece.color];
  const comments =
    clockMs === undefined ? [] : [makeComment({ text: '', clockMs })];
  return {
    san,
    move,
    glyphs: [],
    commentsBefore: [],
    comments,
    variations: [],
  };
}

function terminationOf({ ending }: Game): string {
  if (!ending) return 'unterminated';
  if (ending.kind === 'adjudication') return ending.kind;
  if (ending.kind === 'illegal-moves') return 'rules infraction';
  return ending.kind === 'flag-fall' ? 'time forfeit' : 'normal';
}

/** A game's moves that stand, with their clock times and how it ended. */
export function treeOf(
  game: Game,
  tags: Readonly<Record<string, string>> = {},
): GameTree {
  const { ending, start } = game;
  const moves = game.plies.map(treeMoveOf);
  const words = ending && inEnglish(() => explain(ending));
  const told = words ? [`${words.headline}. ${words.text}`] : [];
  const last = moves.pop();
  return {
    tags: new Map([
      ...Object.entries(tags),
      ...timeControlTags(game.terms.timeControl),
      ['Termination', terminationOf(game)],
    ]),
    start,
    comments: last ? [] : told,
    glyphs: [],
    moves: last
      ? [...moves, { ...last, comments: [...last.comments, ...told] }]
      : [],
    result: ending?.result ?? '*',
  };
}
