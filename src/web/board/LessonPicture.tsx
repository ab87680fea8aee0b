import type { Outline } from '../../course/outline.ts';
import type { Sign } from '../../course/schema.ts';
import { Drawing } from '../kit/art/pen.tsx';
import styles from './LessonPicture.module.css';
import { SIGNS } from './lesson-signs.tsx';
import { PieceIcon } from './PieceIcon.tsx';
import { pieceOf } from './piece-letters.ts';

const LOSER = { color: 'black', role: 'king' } as const;

function SignDrawing({ sign }: { sign: Sign }) {
  if (sign !== 'fallen') return <Drawing>{SIGNS[sign]}</Drawing>;
  return <PieceIcon {...LOSER} />;
}

/** What a lesson is about, on a disc one em across. The words beside it name it. */
export function LessonPicture({ lesson }: { lesson: Outline }) {
  const { pieces = '', sign, text } = lesson.picture ?? {};
  const icons = Array.from(pieces, pieceOf).map(
    (piece, i) => piece && <PieceIcon key={i} {...piece} />,
  );
  return (
    <span className={styles.picture} data-sign={sign} aria-hidden="true">
      {pieces && (
        <span className={styles.pieces} data-count={pieces.length}>
          {icons}
        </span>
      )}
      {(sign || text) && (
        <span className={styles.sign} data-text={text}>
          {sign && <SignDrawing sign={sign} />}
        </span>
      )}
    </span>
  );
}
