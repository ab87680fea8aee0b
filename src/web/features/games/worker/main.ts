// The Worker that reads and writes whole files, so that the page stays quick.
import { expose } from 'comlink';
import type { GameRecord } from '../../../../play/record.ts';
import { read } from '../../../../records/kinds.ts';
import { pgnOfNotes } from '../../../../study/archive/noted.ts';
import { pgnOfRecord } from '../../../../study/archive/played.ts';
import { speak } from '../../../../words/language.ts';
import { storedAt } from '../../../storage/database.ts';
import { importGames } from './import-games.ts';

/** A game too damaged to be written is left out. */
async function exportGames(
  ids: readonly string[],
  owner: string,
  unsaved: readonly GameRecord[],
) {
  const games = ids.map(async (id) => {
    const tree = read('trees', await storedAt('trees', id));
    const record =
      unsaved.find((it) => it.id === id) ??
      read('games', await storedAt('games', id));
    if (tree?.profileId === owner) return pgnOfNotes(tree.pgn, record);
    return record && pgnOfRecord(record);
  });
  return (await Promise.all(games)).filter((it) => it !== undefined);
}

const jobs = { speak, importGames, exportGames };

export type Jobs = typeof jobs;

expose(jobs);
