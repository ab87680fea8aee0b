import say from '#words/set-work';
import { exercisesIn, type Material } from '../../../club/homework/homework.ts';
import { askedIn } from '../../../teach/names.ts';
import { Note } from '../../kit/Note.tsx';
import { ItemPicture } from '../ItemPicture.tsx';
import styles from './Homework.module.css';
import { canStartAfresh } from './TermsFields.tsx';

const BOARDS = 5;

/** What pupils would get: the first few boards, and how many there are. */
export function Glimpse({ material }: { material: Material }) {
  if (!canStartAfresh(material)) return <Note>{say('a-game')}</Note>;
  const isSet = material.kind === 'set';
  const items = isSet
    ? askedIn(material.set)
    : exercisesIn(material).map((name) => ({ id: name, name }));
  const left = isSet ? material.set.items.length - items.length : 0;
  return (
    <>
      <div className={styles.glimpse}>
        {items.slice(0, BOARDS).map((item) => (
          <span key={item.id}>
            <ItemPicture item={item} />
          </span>
        ))}
      </div>
      <Note>
        {say('exercises', { count: items.length })}{' '}
        {items.length > 0 && left > 0 && say('only-shown', { count: left })}
      </Note>
    </>
  );
}
