import { Handshake } from 'lucide-react';
import common from '#words/common';
import say from '#words/print';
import { Blank, Desk, Wordmark } from '../../kit/Desk.tsx';
import paper from '../../kit/Print.module.css';
import { MAP_PATH } from '../../routes.ts';
import styles from './BlankScoresheet.module.css';

const ROWS = 20;
const FIRST_MOVES = [1, 21, 41];

function Column({ first }: { first: number }) {
  const moves = Array.from({ length: ROWS }, (_, row) => first + row);
  return (
    <table aria-label={say('column', { first, last: first + ROWS - 1 })}>
      <thead>
        <tr>
          <th scope="col">{say('move-number')}</th>
          <th scope="col">{common('side-name', { color: 'white' })}</th>
          <th scope="col">{common('side-name', { color: 'black' })}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map((move) => (
          <tr key={move}>
            <th scope="row">{move}</th>
            <td />
            <td />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BlankScoresheet() {
  return (
    <Desk
      title={say('blank-scoresheet')}
      about={say('one-each', { moves: ROWS * FIRST_MOVES.length })}
      back={{ href: MAP_PATH, label: say('back-to-lessons') }}
    >
      <section className={paper.page}>
        <div className={paper.head}>
          <h2>{say('scoresheet')}</h2>
          <p className={styles.manners}>
            <Handshake />
            {say('shake-hands')}
          </p>
          <Wordmark />
        </div>
        <div className={styles.blanks}>
          <Blank>{say('event')}</Blank>
          <Blank>{say('date')}</Blank>
        </div>
        <div className={styles.blanks}>
          <Blank>{say('round')}</Blank>
          <Blank>{say('board')}</Blank>
          <Blank>{say('time-control')}</Blank>
        </div>
        <div className={styles.blanks}>
          <Blank>{common('side-name', { color: 'white' })}</Blank>
          <Blank>{common('side-name', { color: 'black' })}</Blank>
        </div>
        <div className={styles.columns}>
          {FIRST_MOVES.map((first) => (
            <Column key={first} first={first} />
          ))}
        </div>
        <p className={styles.result}>
          <span>{say('circle-the-result')}</span>
          <span>{say('white-won')}</span>
          <span>{say('drawn')}</span>
          <span>{say('black-won')}</span>
        </p>
        <div className={styles.blanks}>
          <Blank>{say('signature', { color: 'white' })}</Blank>
          <Blank>{say('signature', { color: 'black' })}</Blank>
        </div>
      </section>
    </Desk>
  );
}
