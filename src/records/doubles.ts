// A game that was exported and then imported meets the game that it came from.
import { type GameTree, parsePgn } from 'adoube/rules';
import type { GameRecord } from '../play/record.ts';
import { pgnOfRecord } from '../study/archive/played.ts';
import { isUntouched, type SavedTree } from '../study/archive/saved-tree.ts';
import { gistOf, printOf } from '../study/archive/stored-pgn.ts';
import { deletionOf } from './deletion.ts';
import type { Holdings } from './holdings.ts';
import { keyOf } from './kinds.ts';

const treeIn = (pgn = ''): GameTree | undefined => parsePgn(pgn)[0]?.tree();

const isOurExport = ({ pgn }: SavedTree) => pgn.includes('[Site "Adoube"]');

/** Time zones differ by quarters of an hour, and move only the rest of a time. */
function startOf(pgn: string): string {
  const [, minutes, seconds] = /\[Time "\d+:(\d+):(\d+)"/.exec(pgn) ?? [];
  return `${Number(minutes) % 15}:${seconds}`;
}

/** Whether an import is a played game, perhaps from before its last moves. */
function isExportOf(pgn: string, played: string): boolean {
  const [early, late] = [treeIn(pgn), treeIn(played)];
  if (!early?.moves.length || !late) return false;
  const isOver = early.result !== '*';
  return (
    (!isOver || early.moves.length === late.moves.length) &&
    early.moves.every(({ san }, ply) => san === late.moves[ply]?.san)
  );
}

function finderOf(games: readonly GameRecord[]) {
  const byStart = new Map<string, { id: string; pgn: string }[]>();
  for (const game of games) {
    const pgn = pgnOfRecord(game) ?? '';
    const start = startOf(pgn);
    byStart.set(start, [...(byStart.get(start) ?? []), { id: game.id, pgn }]);
  }
  return (pgn: string) =>
    byStart.get(startOf(pgn))?.find((it) => isExportOf(pgn, it.pgn));
}

/** The import gives way, and its review goes to the game that stays. */
function giveWay(here: Holdings, tree: SavedTree, to: string): void {
  const { id, profileId, addedAt } = tree;
  const last = here.get('deletions', keyOf('games', id));
  // Or the club, and a member's other devices, would keep the double.
  if ((last?.profileId ?? profileId) === profileId)
    here.put('deletions', {
      ...deletionOf('games', id, last, addedAt),
      profileId,
    });
  const review = here.get('reviews', id);
  here.delete('trees', id);
  if (!review) return;
  here.delete('reviews', id);
  here.merge('reviews', { ...review, id: to });
}

/** Leaves one of each of a learner's games. No note is lost. */
export function dropDoubles(here: Holdings, owner: string): void {
  const trees = here.ownedBy('trees', owner);
  const worked = new Map(
    trees.filter((it) => !isUntouched(it)).map((it) => [printOf(it.pgn), it]),
  );
  const imports = trees.filter(({ origin }) => origin === 'imported');
  const playedAs = finderOf(
    imports.some(isOurExport) ? here.ownedBy('games', owner) : [],
  );
  for (const tree of imports) {
    const same = isUntouched(tree) && worked.get(printOf(tree.pgn));
    const played = isOurExport(tree) && playedAs(tree.original ?? tree.pgn);
    if (same) giveWay(here, tree, same.id);
    else if (!played) continue;
    else if (gistOf(played.pgn).startsWith(gistOf(tree.pgn)))
      giveWay(here, tree, played.id);
    else if (canBeNotes(here, tree, played)) {
      giveWay(here, tree, played.id);
      here.put('trees', { ...tree, id: played.id, origin: 'played' });
    }
  }
}

/** Notes that stop short of a game's end would hide its last moves. */
function canBeNotes(
  here: Holdings,
  tree: SavedTree,
  played: { id: string; pgn: string },
): boolean {
  const notes = here.get('trees', played.id);
  const isFree = !here.has('trees', played.id) || notes?.pgn === tree.pgn;
  return isFree && treeIn(tree.original ?? tree.pgn)?.result !== '*';
}
