import { RotateCw } from 'lucide-react';
import common from '#words/common';
import type { ClubError } from '../../host/club.ts';
import { Button } from '../../kit/Button.tsx';
import { DeadEnd } from './DeadEnd.tsx';

export const isGone = (error: ClubError | undefined): boolean =>
  error?.kind === 'missing' || error?.kind === 'invalid';

/** In place of a page whose answer has not come, or never will. */
export function Unopened(props: {
  title: string;
  error: ClubError | undefined;
  refresh(): Promise<void>;
}) {
  const { title, error, refresh } = props;
  if (!error) return null;
  const again = !isGone(error) && (
    <Button icon={RotateCw} onClick={refresh}>
      {common('try-again')}
    </Button>
  );
  return (
    <DeadEnd title={title} more={again}>
      {error.message}
    </DeadEnd>
  );
}
