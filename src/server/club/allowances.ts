// How often one address may ask, guess and join.

import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../../club/limits.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import { Refused } from './refused.ts';

function allowance(points: number, duration: number, fact: ClubRefusal) {
  const limiter = new RateLimiterMemory({ points, duration });
  return {
    async spend(address: string): Promise<void> {
      await limiter.consume(address).catch(() => {
        throw new Refused('limit', fact);
      });
    },
    refund: (address: string) => limiter.reward(address),
  };
}

/** With more `sockets` an address has more calls and joins, but no more guesses. */
export function createAllowances(sockets = LIMITS.socketsPerAddress) {
  const raised = (usual: number) =>
    Math.ceil(usual * Math.max(1, sockets / LIMITS.socketsPerAddress));
  const calls = allowance(raised(LIMITS.callsPerMinutePerAddress), 60, {
    kind: 'too-many-calls',
  });
  const guesses = allowance(LIMITS.wrongCodesPerMinutePerAddress, 60, {
    kind: 'too-many-guesses',
  });
  const joins = allowance(raised(LIMITS.joinsPerHourPerAddress), 3600, {
    kind: 'too-many-joins',
  });
  return (address: string) => ({
    countCall: () => calls.spend(address),
    countJoin: () => joins.spend(address),
    /** Paid for first, so that guesses made all at once count too. */
    async guess<T>(
      find: () => Promise<T | undefined | false>,
      ifWrong: ClubRefusal,
    ) {
      await guesses.spend(address);
      const found = await find();
      if (!found) throw new Refused('missing', ifWrong);
      await guesses.refund(address);
      return found;
    },
  });
}
