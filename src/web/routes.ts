// Every address in the app, so that a feature can lead to another.
export const ANALYSIS_PATH = '/analysis';

export const analysisOf = (id: string): string =>
  `${ANALYSIS_PATH}?game=${encodeURIComponent(id)}`;

/** Underscores for spaces, as Lichess has it, keep a link whole in a message. */
export const fenQuery = (fen: string): string =>
  `fen=${fen.replaceAll(' ', '_')}`;

export const fenIn = (query: URLSearchParams): string | undefined =>
  query.get('fen') ?? undefined;

export const positionPath = (fen: string) =>
  `${ANALYSIS_PATH}?${fenQuery(fen)}`;
export const editorPath = (fen: string) => `${positionPath(fen)}&edit`;

export const reviewOf = (id: string): string =>
  `/games/review?game=${encodeURIComponent(id)}`;

/** One move in a review, by its index. */
export const momentOf = (id: string, ply: number): string =>
  `${reviewOf(id)}&ply=${ply}`;

export const COMMONEST_PATH = '/games/mistakes';
/** The same page, with the coach going through the games that are left. */
export const REVIEWING_PATH = `${COMMONEST_PATH}?review`;

export const PROGRESS_PATH = '/progress';
export const CLOCK_PATH = '/clock';
export const TOURNAMENTS_PATH = '/tournament';

export const CLUB_PATH = '/club';
export const INVITING_PATH = `${CLUB_PATH}/invite`;
export const SEEKING_PATH = `${CLUB_PATH}/anyone`;
export const CARD_PATH = `${CLUB_PATH}/card`;
export const NEW_CODE_PATH = `${CLUB_PATH}/code`;

export const gamePath = (id: string) => `${CLUB_PATH}/game/${id}`;
export const classPath = (id: string) => `${CLUB_PATH}/class/${id}`;
/** A class's tournament, as its pupils see it. */
export const pupilTournamentPath = (id: string) =>
  `${CLUB_PATH}/tournament/${id}`;

// A code follows the `#`, which a browser sends to no server and no log.
export const invitePath = (code: string) => `${CLUB_PATH}/join#${code}`;
export const cardPath = (code: string) => `${CARD_PATH}#${code}`;

export const isLoopback = (hostname: string) =>
  /^(localhost|127\.|\[::1\])/.test(hostname);

/** The history state of a game that a teacher opens, which leads back. */
export const FROM_CLASS = 'from-class';

export const TEACH_PATH = '/teach';
export const ownSetPath = (id: string) => `${TEACH_PATH}/set/${id}`;
export const itemPath = (set: string, item: string) =>
  `${ownSetPath(set)}/edit/${item}`;
export const borrowPath = (set: string) => `${ownSetPath(set)}/adoube`;
export const fromGamePath = (set: string) => `${ownSetPath(set)}/game`;
export const slidesPath = (id: string) => `${TEACH_PATH}/show/${id}`;
export const ownSheetPath = (id: string) => `/print/own/${id}`;

export const HOMEWORK_PATH = '/homework';
export const homeworkPath = (id: string) => `${HOMEWORK_PATH}/${id}`;

export const MAP_PATH = '/learn';
export const SMALL_GAMES_PATH = '/learn/games';
export const RULES_PATH = '/learn/rules';
export const SHELF_PATH = '/learn/shelf';
export const PLACEMENT_PATH = '/learn/placement';

export const lessonPath = (id: string) => `/learn/${id}`;
export const rulePath = (id: string) => `${RULES_PATH}/${id}`;
export const smallGamePath = (id: string) => `${SMALL_GAMES_PATH}/${id}`;

/** Leads to whichever lesson comes next, without naming it. */
export const NEXT_LESSON_PATH = lessonPath('next');

export const PRACTICE_PATH = '/practice';
export const TODAY_PATH = '/practice/today';
export const SKILLS_PATH = '/practice/skills';
export const MIX_PATH = '/practice/mix';
export const PUZZLES_PATH = '/practice/puzzles';
export const IMPORT_PATH = `${PUZZLES_PATH}/import`;
export const ENDINGS_PATH = '/practice/endings';
export const DRILLS_PATH = '/practice/drills';
export const MISTAKES_PATH = '/practice/mistakes';

/** The learner's own positions with one kind of mistake. */
export const kindPath = (topic: string) => `${MISTAKES_PATH}/${topic}`;
export const skillPath = (lesson: string) => `${SKILLS_PATH}/${lesson}`;
export const stageMixPath = (stage: string) => `${MIX_PATH}/${stage}`;
export const themePath = (theme: string) => `${PUZZLES_PATH}/${theme}`;
export const endingPath = (id: string) => `${ENDINGS_PATH}/${id}`;
export const drillPath = (id: string) => `${DRILLS_PATH}/${id}`;

export const SCORESHEET_PATH = '/print/scoresheet';

export const lessonSheetPath = (id: string) => `/print/lesson/${id}`;
export const setSheetPath = (lesson: string) => `/print/set/${lesson}`;
export const mixedSheetPath = (stage: string) => `/print/mixed/${stage}`;
export const puzzleSheetPath = (theme: string) => `/print/puzzles/${theme}`;
export const certificatePath = (stage: string) => `/print/certificate/${stage}`;

export const NEW_GAME_PATH = '/play?new';
export const gameAgainst = (id: string) => `${NEW_GAME_PATH}&against=${id}`;
export const TOURNAMENT_GAME_PATH = '/play?tournament';
export const pathOf = (id: string) => `/play?game=${encodeURIComponent(id)}`;
