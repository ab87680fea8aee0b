import say from '#words/class-pupil';
import { pointsInWords } from '../../../../club/class/round.ts';
import type { Standing } from '../../../../club/views.ts';
import { Marked } from '../../../kit/Marked.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Place } from '../../../tournament/Place.tsx';
import { useVisit } from '../visit.ts';
import { Named } from './Named.tsx';
import styles from './Table.module.css';

export function Standings({ standings }: { standings: readonly Standing[] }) {
  const { memberId } = useVisit();
  return (
    <div className={styles.frame}>
      <table className={`${styles.table} ${styles.standings}`}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{say('place')}</span>
            </th>
            <th scope="col">{say('pupil')}</th>
            <th scope="col">{say('points')}</th>
            <th scope="col">{say('won')}</th>
            <th scope="col">{say('drawn')}</th>
            <th scope="col">{say('lost')}</th>
            <th scope="col">{say('byes')}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((it) => (
            <tr key={it.id} aria-current={it.id === memberId || undefined}>
              <td>
                <Place row={it}>{it.place}</Place>
              </td>
              <th scope="row">
                <Named name={it.name}>
                  {it.id === memberId ? (
                    <Marked parts={say('own-row', it)} />
                  ) : undefined}
                </Named>
              </th>
              <td>{pointsInWords(it.points)}</td>
              <td>{it.won}</td>
              <td>{it.drawn}</td>
              <td>{it.lost}</td>
              <td>{it.byes}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Note>{say('scoring')}</Note>
    </div>
  );
}
