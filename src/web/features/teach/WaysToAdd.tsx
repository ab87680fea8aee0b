import { Grid2x2Plus } from 'lucide-react';
import say from '#words/teach';
import { LinkButton } from '../../kit/Button.tsx';
import { itemPath } from '../../routes.ts';
import type { StoredSet } from '../../storage/sets.ts';
import { Sources } from './sources/Sources.tsx';

/** A button for each place that exercises can come from. */
export function WaysToAdd({ set }: { set: StoredSet }) {
  return (
    <>
      {' '}
      <LinkButton href={itemPath(set.id, 'new')} icon={Grid2x2Plus}>
        {say('set-up-position')}
      </LinkButton>
      <Sources set={set} />
    </>
  );
}
