import say from '#words/class';
import common from '#words/common';
import type { Board, Classroom, Round } from '../../../../club/views.ts';
import { Desk, Wordmark } from '../../../kit/Desk.tsx';
import paper from '../../../kit/Print.module.css';
import { tellResult } from '../../../tournament/BoardRow.tsx';
import { sectionPath } from './section.ts';
import styles from './Table.module.css';

function Row({ board, white, black, result }: Board) {
  return (
    <tr>
      <th scope="row">{black ? board : say('bye')}</th>
      <td>
        <bdi>{white.name}</bdi>
      </td>
      <td>
        <bdi>{black?.name}</bdi>
      </td>
      <td>{black && result && tellResult(result)}</td>
    </tr>
  );
}

/** A round on paper, to pin up and to write the results on. */
export function PairingSheet(props: { classroom: Classroom; round: Round }) {
  const { classroom, round } = props;
  const title = say('class-round', {
    name: classroom.name,
    number: round.number,
  });
  return (
    <Desk
      title={say('pairings')}
      about={say('pin-up')}
      back={{
        href: sectionPath(classroom.id, 'round'),
        label: say('to-class'),
      }}
    >
      <section className={paper.page}>
        <div className={paper.head}>
          <h2>{title}</h2>
          <Wordmark />
        </div>
        <table className={styles.onPaper}>
          <thead>
            <tr>
              <th scope="col">{say('board-column')}</th>
              <th scope="col">{common('side-name', { color: 'white' })}</th>
              <th scope="col">{common('side-name', { color: 'black' })}</th>
              <th scope="col">{say('result-column')}</th>
            </tr>
          </thead>
          <tbody>
            {round.boards.map((it) => (
              <Row key={it.board} {...it} />
            ))}
          </tbody>
        </table>
        <p>{say('find-your-board')}</p>
      </section>
    </Desk>
  );
}
