// The Worker that imports puzzles, so that the page stays quick.
import { expose } from 'comlink';
import type { Filter } from '../../../course/puzzles/sieve.ts';
import { addPuzzles, importedIds } from '../../storage/puzzles.ts';
import { importFile, type OnProgress } from './import-file.ts';

const shelf = { ids: importedIds, add: addPuzzles };

const jobs = {
  importFile: (file: Blob, filter: Filter, onProgress: OnProgress) =>
    importFile(file, filter, shelf, onProgress),
};

export type Jobs = typeof jobs;

expose(jobs);
