export const PRACTICE_PATH = '/practice';
export const PUZZLES_PATH = '/practice/puzzles';
export const IMPORT_PATH = `${PUZZLES_PATH}/import`;
export const ENDINGS_PATH = '/practice/endings';
export const DRILLS_PATH = '/practice/drills';
export const MISTAKES_PATH = '/practice/mistakes';

export const themePath = (theme: string) => `${PUZZLES_PATH}/${theme}`;
export const endingPath = (id: string) => `${ENDINGS_PATH}/${id}`;
export const drillPath = (id: string) => `${DRILLS_PATH}/${id}`;
