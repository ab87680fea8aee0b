// What a club server takes. docs/hosting.md lists these: keep it in step.

/** Client and server must agree on it; it changes when an old page would break. */
export const PROTOCOL = 1;

export const LIMITS = {
  messageBytes: 4096,
  callBytes: 16_384,
  /** A call that carries a member's games and progress. */
  syncBytes: 1_000_000,
  recordBytes: 250_000,
  recordsPerMember: 400_000,
  bytesPerMember: 200_000_000,
  /** Past this share of either, no more imports, notes or reviews are taken. */
  libraryPercent: 60,
  /** A teacher's page sends two for each board that it shows. */
  messagesPerTenSeconds: 400,
  callsPerMinutePerAddress: 6000,
  wrongCodesPerMinutePerAddress: 100,
  joinsPerHourPerAddress: 200,
  socketsPerAddress: 1000,
  socketsPerMember: 8,
  socketsPerServer: 15_000,
  watchedPerSocket: 40,
  devicesPerMember: 10,
  openGamesPerMember: 3,
  /** For each server that is running. */
  openGames: 10_000,
  classesPerTeacher: 20,
  teachersPerClass: 10,
  pupilsPerClass: 60,
  classNameLetters: 40,
  /** In one `assign`. */
  assignmentsPerClass: 30,
  tournamentsPerClass: 40,
  homeworkPerClass: 1000,
  /** All the sets that a class has been set. */
  homeworkBytes: 20_000_000,
  /** Chat, refused moves and requests, in one game. */
  notesPerPlayer: 200,
  /** Of one member, with no game between them and no long rest. */
  rematchRequests: 3,
  /** Past this, touches and offers are no longer taken. */
  stepsPerGame: 4000,
};

export const PING_MS = 5000;
/** Checked at each ping, so a dead connection is noticed within 14 seconds. */
export const SILENCE_MS = 9000;
/** The most that one move is credited for its time on the network. */
export const MOST_LAG_MS = 500;
/** After so long away, a player can be claimed against. */
export const GONE_MS = 120_000;
export const REMATCH_MS = 120_000;
/** After so long without a request, a member's count of them starts again. */
export const REMATCH_REST_MS = 10 * 60_000;
export const INVITE_MS = 30 * 60_000;
export const TEACHER_INVITE_DAYS = 7;
