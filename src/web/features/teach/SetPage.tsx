import { useParams } from 'wouter';
import { titleOfItem, titleOfSet } from '../../../teach/tell.ts';
import { ButtonRow } from '../../kit/Button.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { Tile, Tiles } from '../../kit/Tiles.tsx';
import { itemPath } from '../../routes.ts';
import { useSet } from '../../storage/sets.ts';
import { ItemPicture } from '../../teach/ItemPicture.tsx';
import { NoSuchSet } from '../../teach/NoSuchSet.tsx';
import { SetUses } from './SetUses.tsx';
import { WaysToAdd } from './WaysToAdd.tsx';

export function SetPage() {
  const set = useSet(useParams().id ?? '');
  if (typeof set === 'string') return <NoSuchSet cause={set} />;
  return (
    <Sheet title={titleOfSet(set)} isWide>
      <ButtonRow>
        <SetUses set={set} />
      </ButtonRow>
      <Tiles>
        {set.items.map((item) => (
          <Tile
            key={item.id}
            href={itemPath(set.id, item.id)}
            title={titleOfItem(item)}
            picture={<ItemPicture item={item} />}
          />
        ))}
      </Tiles>
      <ButtonRow>
        <WaysToAdd set={set} />
      </ButtonRow>
    </Sheet>
  );
}
