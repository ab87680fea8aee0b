// Little games played out by model learners.
import { seeded } from '../../../tools/seeded.ts';
import { oneOf } from '../../exercise/chance.ts';
import {
  endOf,
  movesOf,
  raceAfter,
  startRace,
} from '../../exercise/small-games/race.ts';
import { bestMove, moveBy } from '../../exercise/small-games/search.ts';
import { raceOf } from '../races.ts';

/** It takes what is offered, and never looks at the reply. */
const taker = (race, random) => bestMove(race, 1, random);

/** The same, but half of its moves are made at random. */
const careless = (race, random) =>
  random() < 0.5 ? taker(race, random) : oneOf(movesOf(race), random);

export const LEARNERS = { careless, taker };

/** Each position of one game, with the learner as White. */
export function playOut(game, learner, level, random) {
  const races = [startRace(raceOf(game, level))];
  for (let race = races[0]; !endOf(race); races.push(race)) {
    const isLearners = race.turn === 'white';
    const move = isLearners
      ? learner(race, random)
      : moveBy(level, race, random);
    race = raceAfter(race, move);
  }
  return races;
}

/** The last position of each of `count` games. */
export function finals(game, learner, level, count) {
  const random = seeded(1);
  return Array.from({ length: count }, () =>
    playOut(game, learner, level, random).at(-1),
  );
}

export const shareWon = (ends) =>
  ends.filter((race) => endOf(race).winner === 'white').length / ends.length;
