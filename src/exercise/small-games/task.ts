// A little game, made ready for the runner.
import { type Color, opposite } from 'adoube/rules';
import { rungOf } from '../../opponents/ladder.ts';
import { engineMove } from '../endings/by-engine.ts';
import type { Setup } from '../exercise.ts';
import type { RaceRules } from '../goals/race.ts';
import { pieceIn } from '../setup.ts';
import { type PlayTask, sceneOf } from '../task.ts';
import type { Level } from './levels.ts';
import { allowsTaking, endOf, raceSituation, startRace } from './race.ts';
import { hintedMove, moveBy } from './search.ts';

/** Who plays. A lesson's game has neither field. */
export interface Seats {
  readonly rival?: Level | 'friend';
  /** Left out, the side that starts. */
  readonly you?: Color;
}

export function smallGameTask(game: RaceRules & Setup, seats: Seats): PlayTask {
  const start = startRace(game);
  const situation = raceSituation(start);
  const { rival, you = start.turn } = seats;
  const isShared = rival === 'friend';
  const told = { rival: rival && rungOf(rival)?.name, isShared };
  /** A lesson's game is there to be won. To lose any other is no mistake. */
  const lost = rival ? 'other-way' : 'wrong';
  return {
    mechanic: 'play',
    question: { kind: 'race', race: start, ...told },
    scene: { ...sceneOf(situation), orientation: you, stars: game.stars },
    situation,
    objectTo({ race = start }) {
      const { captured, move } = race.deeds.at(-1) ?? {};
      const isBarred = move && captured && !allowsTaking(game);
      return isBarred
        ? { kind: 'no-taking', outcome: 'wrong', move }
        : undefined;
    },
    async turn({ race = start }, _, { random = Math.random }) {
      const end = endOf(race);
      if (end) {
        const isWon = isShared ? end.winner : end.winner === you;
        const outcome = isWon ? 'right' : lost;
        return { verdict: { kind: 'race-over', outcome, end, race, ...told } };
      }
      const isComputers = !isShared && race.turn === opposite(you);
      return {
        standing: race.deeds[0] && { kind: 'racing', race, ...told },
        reply: isComputers
          ? moveBy(rival ?? 'human-600', race, random)
          : undefined,
      };
    },
    async hints({ race = start }, { analyst }) {
      const move =
        race.position && game.aim === 'mate'
          ? await engineMove(analyst, race.position)
          : hintedMove(race);
      if (!move) return [];
      return [
        { kind: 'race-hint', race },
        { kind: 'try-this', piece: pieceIn(race.board, move.from), move },
      ];
    },
  };
}
