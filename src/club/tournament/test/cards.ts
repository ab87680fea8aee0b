// Tournaments written out round by round, whatever the pairing would have been.
import type { Outcome, Settings, Tournament } from '../tournament.ts';
import { DAY, entered } from './sample.ts';

/**
 * A round is as "A 1-0 B, C +- D, E * F, G bye, H half". Those whom it does not
 * name are absent. Start numbers go by the order of the names.
 */
export function written(
  names: string,
  rounds: readonly string[],
  settings: Partial<Settings> = {},
): Tournament {
  const tournament = entered(names.split(' '), settings);
  const all = rounds.map((it) => it.split(', ').map((one) => one.split(' ')));
  const leaveOf = (id: string) =>
    all.flatMap((it, i) =>
      it.some(([who, what]) => who === id && what === 'half')
        ? [[i + 1, 'half'] as const]
        : [],
    );
  return {
    ...tournament,
    players: tournament.players.map((it) => ({
      ...it,
      leave: Object.fromEntries(leaveOf(it.id)),
    })),
    rounds: all.map((it) => ({
      startedAt: DAY,
      bye: it.find(([, what]) => what === 'bye')?.[0] ?? null,
      boards: it.flatMap(([white = '', what, black]) => {
        const result = { '*': null, '=': '1/2-1/2' }[what ?? ''];
        const outcome = (
          result === undefined ? what : result
        ) as Outcome | null;
        return black
          ? { white, black, result: outcome, isOnScreens: false }
          : [];
      }),
    })),
  };
}
