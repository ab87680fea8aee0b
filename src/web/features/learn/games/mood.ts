import type { Color } from 'adoube/rules';
import type { Race } from '../../../../exercise/small-games/facts.ts';
import { endOf } from '../../../../exercise/small-games/race.ts';
import type { Mood } from '../../../../play/mood.ts';

/** How the learner's opponent takes the last move by each side. */
export function moodOf(race: Race, you: Color): Mood {
  const winner = endOf(race)?.winner;
  if (winner) return winner === you ? 'sad' : 'glad';
  const gains = race.deeds.slice(-2).filter((it) => it.gain || it.captured);
  const [only, other] = gains;
  if (!only || other) return 'calm';
  return only.piece.color === you ? 'oops' : 'eager';
}
