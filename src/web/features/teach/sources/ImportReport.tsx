import say from '#words/set-files';
import words from '#words/sets';
import { newAmong, type Remark } from '../../../../teach/pgn/intake.ts';
import { isOwn, type OwnSet, SET_LIMITS } from '../../../../teach/set.ts';
import { titleOfSet } from '../../../../teach/tell.ts';
import { Tile, Tiles } from '../../../kit/Tiles.tsx';
import { ownSetPath } from '../../../routes.ts';
import { useSets } from '../../../storage/sets.ts';
import { ItemPicture } from '../../../teach/ItemPicture.tsx';
import styles from './Sources.module.css';
import type { Kept } from './take-in.ts';

const MOST_LISTED = 20;

function SetTiles({ sets }: { sets: readonly (OwnSet & { id: string })[] }) {
  return (
    <Tiles isSlim fillsRow>
      {sets.map(({ id, title, items }) => (
        <Tile
          key={id}
          href={ownSetPath(id)}
          title={titleOfSet({ title })}
          note={words('exercises', { count: items.length })}
          picture={items[0] && <ItemPicture item={items[0]} />}
        />
      ))}
    </Tiles>
  );
}

export function Remarks({ remarks }: { remarks: readonly Remark[] }) {
  const more = remarks.length - MOST_LISTED;
  if (remarks.length === 0) return null;
  return (
    <ul className={styles.remarks} aria-label={say('remarks')}>
      {remarks.slice(0, MOST_LISTED).map(({ fault, ...chapter }) => (
        <li key={chapter.number}>
          <b>
            {say(fault.kind === 'shortened' ? 'came-in' : 'left-out', chapter)}
          </b>{' '}
          {say.about(fault)}
        </li>
      ))}
      {more > 0 && <li>{say('more-remarks', { count: more })}</li>}
    </ul>
  );
}

/** With `isInSet`, the teacher is looking at the set that has the doubles. */
export function ImportReport({
  kept,
  isInSet,
}: {
  kept: Kept;
  isInSet: boolean;
}) {
  const { added, made, isSplit } = kept;
  const { sets } = useSets();
  const known = kept.known.flatMap(({ items }) => items);
  const holders = sets.filter(
    ({ items }) => newAmong(known, items).length < known.length,
  );
  const own = [...added, ...made.flatMap(({ items }) => items)].filter(isOwn);
  const slides = own.filter(({ moves }) => moves.length === 0).length;
  const games = own.filter(({ isShown }) => isShown).length;
  return (
    <>
      {added.length > 0 && <p>{say('added', { count: added.length })}</p>}
      {isSplit && <p>{say('overflowed', { most: SET_LIMITS.items })}</p>}
      {made.length > 0 && <p>{say('made', { count: made.length })}</p>}
      {made.length > 0 && <SetTiles sets={made} />}
      {slides > 0 && <p>{say('unanswered', { count: slides })}</p>}
      {games > 0 && <p>{say('whole-games', { count: games })}</p>}
      {known.length > 0 && (
        <p>{say('here-already', { count: known.length })}</p>
      )}
      {known.length > 0 && !isInSet && <SetTiles sets={holders} />}
    </>
  );
}
