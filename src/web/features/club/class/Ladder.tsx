import { Swords, Trophy } from 'lucide-react';
import say from '#words/class';
import { LinkButton } from '../../../kit/Button.tsx';
import { Note } from '../../../kit/Note.tsx';
import styles from './Class.module.css';
import { Rounds } from './Rounds.tsx';
import { type SectionProps, sectionPath } from './section.ts';
import { Term } from './Term.tsx';

/** The term's open-ended rounds, and the points that they add up to. */
export function Ladder({ section, ...props }: SectionProps) {
  const { id } = props.classroom;
  const isTerm = section === 'standings';
  return (
    <>
      <nav className={styles.ladder} aria-label={say('round-tab')}>
        <Note>{say('ladder-note')}</Note>
        <LinkButton
          href={sectionPath(id, 'round')}
          icon={Swords}
          isCurrent={!isTerm}
        >
          {say('ladder-rounds')}
        </LinkButton>
        <LinkButton
          href={sectionPath(id, 'standings')}
          icon={Trophy}
          isCurrent={isTerm}
        >
          {say('standings')}
        </LinkButton>
      </nav>
      {isTerm ? <Term {...props} /> : <Rounds {...props} />}
    </>
  );
}
