import {
  type Chess960Guess,
  type FenRepair,
  type GameTree,
  parsePgn,
} from 'adoube/rules';
import { isFinished } from '../../play/record.ts';
import { stemOfCopies } from '../../records/aliases.ts';
import { isNewer } from '../../records/kind.ts';
import { read, readAll } from '../../records/kinds.ts';
import { descends } from '../../records/versions.ts';
import { notedTree } from '../../study/archive/noted.ts';
import { playedTree } from '../../study/archive/played.ts';
import {
  contentOf,
  isUntouched,
  type SavedTree,
  TREE_VERSION,
} from '../../study/archive/saved-tree.ts';
import { isBuried, unbury } from './bury.ts';
import type { Change } from './change.ts';
import { randomId, storedAt } from './database.ts';
import { loadGame } from './games.ts';
import { changeOwn, isAnothers } from './owned.ts';
import { askToKeep } from './persistence.ts';
import { profile, profileLoaded } from './profile.ts';
import type { Unreadable } from './read-record.ts';

export interface OpenedTree {
  readonly tree: GameTree;
  /** Where its changes go. Left out, they are kept only on request. */
  readonly saved?: SavedTree | undefined;
  /** The game as it was played or imported. */
  readonly original?: GameTree | undefined;
  readonly isBlackBelow?: boolean;
  /** What had to be mended or guessed in a position from an address. */
  readonly repairs?: readonly (FenRepair | Chess960Guess)[] | undefined;
}

export function newSavedTree(
  tree: GameTree,
  origin: SavedTree['origin'] = 'analysis',
  id = randomId(),
): SavedTree {
  const ids = { id, profileId: profile.get().id };
  const history = { origin, addedAt: Date.now(), edits: {} };
  return { version: TREE_VERSION, ...ids, ...history, ...contentOf(tree) };
}

function readTree(stored: unknown): OpenedTree | Unreadable {
  if (isAnothers(stored)) return 'anothers';
  if (isNewer(stored, TREE_VERSION)) return 'newer';
  const saved = read('trees', stored);
  const tree = saved && parsePgn(saved.pgn)[0]?.tree();
  if (!saved || !tree) return 'damaged';
  const first = saved.original ? parsePgn(saved.original)[0]?.tree() : tree;
  return {
    tree,
    saved,
    original: saved.origin === 'imported' ? first : undefined,
  };
}

/** An imported game, an analysis, or a played game with any notes on it. */
export async function loadTree(id: string): Promise<OpenedTree | Unreadable> {
  await profileLoaded;
  const played = await loadGame(id);
  const stored = await storedAt('trees', id);
  const notes = stored === undefined ? undefined : readTree(stored);
  if (typeof played === 'string') return notes ?? played;
  if (typeof notes === 'string') return notes;
  const { record, game } = played;
  const original = playedTree(record, game);
  const tree = notes ? notedTree(notes.tree, record, game) : original;
  // A game that goes on would leave its notes behind.
  const fresh = isFinished(record)
    ? newSavedTree(tree, 'played', id)
    : undefined;
  const isBlackBelow = record.seats.black.kind === 'learner';
  return { tree, saved: notes?.saved ?? fresh, original, isBlackBelow };
}

/** Whether what is stored has all of this version, and more. */
export async function isOvertaken(saved: SavedTree): Promise<boolean> {
  const last = read('trees', await storedAt('trees', saved.id));
  return !!last && descends(last, saved) && !descends(saved, last);
}

/** The id under which a version overwrites nothing that it lacks, if there is one. */
async function placeFor(change: Change, saved: SavedTree) {
  const { id, profileId } = saved;
  const trees = change.store('trees');
  const stored = await trees.get(id);
  const last = read('trees', stored);
  if (last && descends(saved, last)) return id;
  if (stored === undefined && !(await isBuried(change, saved))) return id;
  // The club may have brought another version, and moved this one aside.
  const stem = stemOfCopies(id);
  const copies = await trees.getAll(IDBKeyRange.bound(stem, `${stem}~`));
  return readAll('trees', copies).find(
    (it) =>
      it.profileId === profileId && !isUntouched(it) && descends(saved, it),
  )?.id;
}

/** Never overwrites another tab's changes: it saves a copy, and gives its id. */
export async function saveTree(saved: SavedTree): Promise<string> {
  const id = await changeOwn(['trees', 'deletions'], async (change) => {
    const id = (await placeFor(change, saved)) ?? randomId();
    change.put('trees', { ...saved, id });
    await unbury(change, 'trees', { ...saved, id });
    return id;
  });
  askToKeep();
  return id;
}
