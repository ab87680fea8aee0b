import { PUZZLES_PATH } from '../paths.ts';

export const IMPORT_PATH = `${PUZZLES_PATH}/import`;
