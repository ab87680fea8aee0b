// A little game has a step in the progress log for each opponent, which is
// `solved` once won. Opening the game logs the easy one as `skipped`.
import { LEVELS, type Level } from '../exercise/small-games/levels.ts';
import { isDone, type Progress } from './progress.ts';

type Game = { readonly id: string };

/** No lesson's id has a colon, so a reader of lessons passes these over. */
export const gameStep = ({ id }: Game, level: Level): string =>
  `game:${id}/${level}`;

export const hasPlayed = (progress: Progress, game: Game): boolean =>
  progress.some(({ step }) => LEVELS.some((it) => step === gameStep(game, it)));

/** From 0 to 3, by the strongest opponent that has been beaten. */
export const gameStars = (progress: Progress, game: Game): number =>
  LEVELS.findLastIndex((it) => isDone(progress, gameStep(game, it))) + 1;
