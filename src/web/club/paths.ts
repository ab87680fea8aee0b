export const CLUB_PATH = '/club';
export const INVITING_PATH = `${CLUB_PATH}/invite`;
export const SEEKING_PATH = `${CLUB_PATH}/anyone`;
export const NEW_CODE_PATH = `${CLUB_PATH}/code`;

export const gamePath = (id: string) => `${CLUB_PATH}/game/${id}`;
export const classPath = (id: string) => `${CLUB_PATH}/class/${id}`;

// A code follows the `#`, which a browser sends to no server and no log.
export const invitePath = (code: string) => `${CLUB_PATH}/join#${code}`;
export const cardPath = (code: string) => `${CLUB_PATH}/card#${code}`;

export const isLoopback = (hostname: string) =>
  /^(localhost|127\.|\[::1\])/.test(hostname);

/** The history state of a game that a teacher opens, which leads back. */
export const FROM_CLASS = 'from-class';
