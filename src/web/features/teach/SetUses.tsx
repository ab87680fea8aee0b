import { Presentation, Printer } from 'lucide-react';
import common from '#words/common';
import say from '#words/teach';
import { LinkButton } from '../../kit/Button.tsx';
import { ownSheetPath, slidesPath } from '../../routes.ts';
import type { StoredSet } from '../../storage/sets.ts';
import { HomeworkButton } from './HomeworkButton.tsx';
import { ExportButton } from './sources/Sources.tsx';

/** A button for each thing that can be done with a set that has exercises. */
export function SetUses({ set }: { set: StoredSet }) {
  return (
    <>
      <HomeworkButton set={set} />
      <LinkButton href={slidesPath(set.id)} icon={Presentation}>
        {say('show')}
      </LinkButton>
      <LinkButton href={ownSheetPath(set.id)} icon={Printer}>
        {common('print')}
      </LinkButton>
      <ExportButton set={set} />
    </>
  );
}
