// A first visit: who lives here, and one question that pictures can answer.
import { useId } from 'react';
import say from '#words/home';
import { LADDER } from '../../../opponents/ladder.ts';
import { corner } from '../../board/corner.ts';
import { MiniBoard } from '../../board/MiniBoard.tsx';
import { Face } from '../../kit/art/Face.tsx';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { NEXT_LESSON_PATH } from '../../routes.ts';
import { changeSettings } from '../../storage/profile.ts';
import styles from './Welcome.module.css';

/** By their places on the ladder, with Pip in the middle. */
const HOSTS = [4, 1, 0, 2, 7].flatMap((step) => LADDER[step] ?? []);

const ROOK_TO_STAR = corner(3, '8/8/8/8/8/8/8/1R6', 'b1b3');
const FORK = corner(4, '8/8/8/8/k7/3r4/1N6/8', 'b2a4 b2d3');

export function Welcome() {
  const heading = useId();
  return (
    <section
      className={styles.welcome}
      data-ground="forest"
      aria-labelledby={heading}
    >
      <div className={styles.hosts}>
        {HOSTS.map(({ id }, i) => (
          <Face key={id} opponent={id} mood={i === 2 ? 'glad' : 'calm'} />
        ))}
      </div>
      <p>{say('welcome')}</p>
      <h2 id={heading}>{say('question')}</h2>
      <div className={styles.answers}>
        <LinkButton href={NEXT_LESSON_PATH} look="primary">
          <span className={styles.picture}>
            <MiniBoard {...ROOK_TO_STAR} stars={['b3']} />
          </span>
          {say('teach-me')}
        </LinkButton>
        <Button onClick={() => changeSettings({ knowsMoves: true })}>
          <span className={styles.picture}>
            <MiniBoard {...FORK} />
          </span>
          {say('knows-moves')}
        </Button>
      </div>
    </section>
  );
}
