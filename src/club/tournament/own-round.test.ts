import { expect, test } from 'vitest';
import { ownRoundOf } from './own-round.ts';
import { after, entered, played } from './test/sample.ts';
import type { Tournament } from './tournament.ts';

const kindsIn = (tournament: Tournament) =>
  tournament.players.map((it) => ownRoundOf(tournament, it).kind);

test.each([
  ['1-0', 'won', 'lost'],
  ['1/2-1/2', 'drew', 'drew'],
  ['-+', 'lost-by-forfeit', 'won-by-forfeit'],
  ['--', 'lost-by-forfeit', 'lost-by-forfeit'],
] as const)('%s is told from each side', (result, ...kinds) => {
  expect(kindsIn(played(entered(2), () => result))).toEqual(kinds);
});

test('each who has no board is told why, and nobody of a draft', () => {
  const excused = after(
    entered(6),
    { type: 'excuse', player: 'P4', round: 1, leave: 'half' },
    { type: 'excuse', player: 'P5', round: 1, leave: 'zero' },
    { type: 'withdraw', player: 'P6', isWithdrawn: true },
  );
  const drafted = after(played(excused), { type: 'pair', round: 2 });
  expect(kindsIn(drafted).join(' ')).toBe(
    'won lost bye half-bye absent withdrawn',
  );
  expect(kindsIn(played(entered(3, { system: 'all-play-all' })))[0]).toBe(
    'free',
  );
});
