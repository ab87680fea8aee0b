import { ArrowLeft, Signpost } from 'lucide-react';
import { use, useEffect, useMemo, useState } from 'react';
import { useSearch } from 'wouter';
import say from '#words/projector';
import { nameOf } from '../../../teach/names.ts';
import type { Item } from '../../../teach/set.ts';
import { call } from '../../host/club.ts';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { membershipLoaded } from '../../storage/membership.ts';
import { type Column, columnIn } from '../../teach/slide-paths.ts';
import { Show } from './Show.tsx';

/** Only a teacher's own exercise has to come from the club. */
async function itemsOf({ exercise, homeworkId }: Column): Promise<Item[]> {
  if (!exercise.startsWith('own:')) return [{ id: 'column', name: exercise }];
  const { material } = await call('homework', { homeworkId });
  const items = material.kind === 'set' ? material.set.items : [];
  const item = items.find((it) => nameOf(it) === exercise);
  if (!item) throw new Error(say('not-in-homework'));
  return [item];
}

/** One exercise of a class's homework, with its commonest wrong answers. */
export function ColumnShow({ classId }: { classId: string }) {
  use(membershipLoaded);
  const search = useSearch();
  const column = useMemo(() => columnIn(classId, search), [classId, search]);
  const [found, setFound] = useState<Item[] | Error>();
  useEffect(() => {
    void itemsOf(column).then(setFound, setFound);
  }, [column]);

  if (!found) return null;
  if (Array.isArray(found))
    return <Show title={say('from-homework')} items={found} {...column} />;
  return (
    <Empty
      picture={<Signpost />}
      title={say('from-homework')}
      text={found.message}
      isPage
    >
      <LinkButton href={column.back} look="primary" icon={ArrowLeft}>
        {say('back-to-class')}
      </LinkButton>
    </Empty>
  );
}
