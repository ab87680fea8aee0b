import { useSignal } from '../../host/signal.ts';
import { Animal, Portrait } from '../../kit/art/Portrait.tsx';
import { Initial, Pair } from '../../kit/Initial.tsx';
import { profile } from '../../storage/profile.ts';

/** The club's own picture. */
export function Friends() {
  return (
    <Pair>
      <Animal picture="fox" />
      <Animal picture="owl" />
    </Pair>
  );
}

/** The member and whoever they play: with no name, someone not yet known. */
export function Against({ name = '' }: { name?: string }) {
  return (
    <Pair>
      <Portrait learner={useSignal(profile)} />
      <Initial name={name} />
    </Pair>
  );
}
