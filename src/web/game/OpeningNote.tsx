import type { Position } from 'adoube/rules';
import { BookOpen } from 'lucide-react';
import say from '#words/openings';
import { openingOf } from '../../analysis/openings/openings.ts';
import { tellOpening } from '../../coach/tell/opening-name.ts';
import styles from './OpeningNote.module.css';

export default function OpeningNote(props: {
  line: readonly Position[];
  hidesIdea?: boolean;
}) {
  const opening = openingOf(props.line);
  if (!opening) return null;
  const { name, idea } = tellOpening(opening);
  return (
    <div className={styles.opening} role="note" aria-label={say('opening')}>
      <BookOpen />
      <strong>{name}</strong>
      {!props.hidesIdea && <p>{idea}</p>}
    </div>
  );
}
