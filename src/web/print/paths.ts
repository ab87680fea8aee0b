export const SCORESHEET_PATH = '/print/scoresheet';

export const lessonSheetPath = (id: string) => `/print/lesson/${id}`;
export const puzzleSheetPath = (theme: string) => `/print/puzzles/${theme}`;
