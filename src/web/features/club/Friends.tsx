import { Animal } from '../../kit/art/Portrait.tsx';
import { Pair } from '../../kit/Initial.tsx';

/** The club's own picture. */
export function Friends() {
  return (
    <Pair>
      <Animal picture="fox" />
      <Animal picture="owl" />
    </Pair>
  );
}
