import { expect, test } from 'vitest';
import { trendOf } from './trend.ts';

/** A digit for each game; `?` was not reviewed, and `h` had help. */
const gamesOf = (hanging, illegal = '', helped = '') =>
  [...hanging].map((count, i) => ({
    id: `${i}`,
    isHelped: helped[i] === 'h',
    illegal: Number(illegal[i] ?? 0),
    isMatedEarly: false,
    findings:
      count === '?'
        ? undefined
        : {
            slips: Array(Number(count)).fill({ isHanging: true }),
            answered: 0,
          },
  }));

test.each(
  [
    ['hanging fewer 10', '996564423211'],
    ['hanging more 4', '0123'],
    ['hanging steady 6', '545544'],
    ['hanging steady 10', '1000000000'],
    ['hanging steady 5', '00900'],
    ['hanging never 4', '0000'],
    ['hanging more 4', '0123', '9900'],
    ['illegal fewer 4', '2222', '4310'],
    ['illegal steady 4', '????', '1111'],
    ['hanging fewer 4', '5?4?1?0'],
    ['hanging steady 4', '66661111', '', '....hhhh'],
    [undefined, '666600', '', '....hh'],
    [undefined, '910'],
    [undefined, '??????'],
    [undefined, ''],
  ].map(([expected, ...games]) => [expected, games]),
)('%s, from %j', (expected, games) => {
  const trend = trendOf(gamesOf(...games));
  const told = trend && `${trend.habit} ${trend.kind} ${trend.points.length}`;
  expect(told).toBe(expected);
});
