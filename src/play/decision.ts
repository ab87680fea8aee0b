// A teacher's word on a game: stopping it with a result, or correcting one.
import { type Ending, evolve, type Game, type GameResult } from 'adoube/rules';

const WINNERS = { '1-0': 'white', '0-1': 'black' } as const;
const UNMARKED = { article: '12.2', squares: [], crosses: [], arrows: [] };

/** How play itself ended, whatever has been decided since. */
export const ownEnding = ({ ending }: Game): Ending | undefined =>
  ending?.kind === 'adjudication' ? ending.overruled : ending;

function endingWith(result: GameResult | null, own: Ending | undefined) {
  if (!result || result === own?.result) return own;
  return {
    kind: 'adjudication',
    result,
    ...(result !== '1/2-1/2' && { winner: WINNERS[result] }),
    ...(own && { overruled: own }),
    ...UNMARKED,
  } satisfies Ending;
}

/** With no `result`, the game has its own ending again, if it had one. */
export function decided(
  game: Game,
  result: GameResult | null,
  now: number,
): Game {
  const ending = endingWith(result, ownEnding(game));
  const log = game.ending ? game.log.slice(0, -1) : game.log;
  const last = game.log.at(-1)?.at ?? now;
  const at = game.ending ? last : Math.max(last, now);
  const open = { ...game, log, ending: undefined };
  return ending
    ? evolve(open, { seq: log.length, at, type: 'end', ending })
    : open;
}
