import { Plus } from 'lucide-react';
import { useLocation } from 'wouter';
import sets from '#words/sets';
import say from '#words/teach';
import { titleOfSet } from '../../../teach/tell.ts';
import { Button } from '../../kit/Button.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { Tile, Tiles } from '../../kit/Tiles.tsx';
import { ownSetPath } from '../../routes.ts';
import { createSet, useSets } from '../../storage/sets.ts';

export function SetList() {
  const [, navigate] = useLocation();
  async function make(): Promise<void> {
    const id = await createSet({ title: '', items: [] });
    if (typeof id === 'string') navigate(ownSetPath(id));
  }
  return (
    <Sheet title={sets('your-sets')} isWide>
      <Button look="primary" icon={Plus} onClick={make}>
        {say('new-set')}
      </Button>
      <Tiles>
        {useSets().sets.map((set) => (
          <Tile
            key={set.id}
            href={ownSetPath(set.id)}
            title={titleOfSet(set)}
            note={sets('exercises', { count: set.items.length })}
          />
        ))}
      </Tiles>
    </Sheet>
  );
}
