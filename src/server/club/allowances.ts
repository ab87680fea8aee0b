// How often one address may ask, guess and join.
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LIMITS } from '../../club/limits.ts';
import { Refused } from './refused.ts';

function allowance(points: number, duration: number, message: string) {
  const limiter = new RateLimiterMemory({ points, duration });
  return {
    async spend(address: string): Promise<void> {
      await limiter.consume(address).catch(() => {
        throw new Refused('limit', message);
      });
    },
    refund: (address: string) => limiter.reward(address),
  };
}

export function createAllowances() {
  const calls = allowance(
    LIMITS.callsPerMinutePerAddress,
    60,
    'Too much has been asked from this address. Wait a minute.',
  );
  const guesses = allowance(
    LIMITS.wrongCodesPerMinutePerAddress,
    60,
    'Too many wrong codes have come from this address. Wait a minute.',
  );
  const joins = allowance(
    LIMITS.joinsPerHourPerAddress,
    3600,
    'Too many people have joined from this address. Try again in an hour.',
  );
  return (address: string) => ({
    countCall: () => calls.spend(address),
    countJoin: () => joins.spend(address),
    /** Paid for first, so that guesses made all at once count too. */
    async guess<T>(
      find: () => Promise<T | undefined | false>,
      ifWrong: string,
    ) {
      await guesses.spend(address);
      const found = await find();
      if (!found) throw new Refused('missing', ifWrong);
      await guesses.refund(address);
      return found;
    },
  });
}
