// The Worker that reads and writes whole files, so that the page stays quick.
import { expose } from 'comlink';
import { exportPlayed } from './export-played.ts';
import { importGames } from './import-games.ts';
import { makeBackup } from './make-backup.ts';
import { restoreBackup } from './restore-backup.ts';

const jobs = { importGames, exportPlayed, makeBackup, restoreBackup };

export type Jobs = typeof jobs;

expose(jobs);
