export const MAP_PATH = '/learn';
export const RULES_PATH = '/learn/rules';

export const lessonPath = (id: string) => `/learn/${id}`;
export const rulePath = (id: string) => `${RULES_PATH}/${id}`;
export const smallGamePath = (id: string) => `/learn/games/${id}`;

/** Leads to whichever lesson comes next, without naming it. */
export const NEXT_LESSON_PATH = lessonPath('next');
