import type { Move } from 'adoube/rules';
import type { ReactNode } from 'react';
import type { Scene } from '../../../../exercise/task.ts';
import { sentences } from '../../../../words/sentences.ts';
import { Chessboard } from '../../../board/Chessboard.tsx';
import { drawingOf } from '../../../board/drawing.ts';
import { Zone } from '../../../board/Zone.tsx';
import { ButtonRow } from '../../../kit/Button.tsx';
import { ReadAloud } from '../../../kit/ReadAloud.tsx';
import { SquareNames } from '../../../kit/SquareNames.tsx';
import type { Tone } from '../../../kit/tone.ts';
import styles from './Poll.module.css';

/** What a board needs, to draw a scene. */
export function boardOf(scene: Scene, tone?: Tone, moves?: () => Move[]) {
  const { board, orientation, lastMove, stars, zone } = scene;
  const { isTurned, hidesCoordinates, sketch } = scene;
  return {
    ...{ board, orientation, lastMove, stars, isTurned, hidesCoordinates },
    drawing: sketch && drawingOf(sketch, board, tone, moves),
    children: zone && <Zone squares={zone} orientation={orientation} />,
  };
}

export const StillBoard = (props: {
  scene: Scene;
  tone?: Tone | undefined;
}) => <Chessboard {...boardOf(props.scene, props.tone)} />;

interface Props {
  board: ReactNode;
  tone?: Tone | undefined;
  headline: string;
  text: string;
  /** A last line, which stands out. */
  note?: string | undefined;
  spoken?: string | undefined;
  children?: ReactNode;
}

/** `BoardLayout` and `Card` steer the page's room and focus, so a dialog cannot use them. */
export function Layout({ board, tone, headline, text, note, ...rest }: Props) {
  return (
    <>
      <div className={styles.board}>{board}</div>
      <div className={styles.side}>
        <div className={styles.card} data-tone={tone}>
          <div role="status">
            {headline && <h3>{headline}</h3>}
            {text && (
              <p>
                <SquareNames text={text} />
              </p>
            )}
            {note && <strong>{note}</strong>}
            {rest.spoken && <p className="visually-hidden">{rest.spoken}</p>}
          </div>
          <ReadAloud text={sentences(headline, text, note)} />
        </div>
        <ButtonRow>{rest.children}</ButtonRow>
      </div>
    </>
  );
}
