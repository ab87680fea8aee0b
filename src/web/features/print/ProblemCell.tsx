import stylesheet from '@lichess-org/chessground/assets/chessground.cburnett.css?raw';
import { Pencil, Star } from 'lucide-react';
import type { Cell } from '../../../course/worksheets/pages.ts';
import type { Problem } from '../../../course/worksheets/worksheet.ts';
import { drawOnPaper } from '../../../diagram/paper.ts';
import { picturesIn } from '../../../diagram/pictures.ts';
import styles from './Worksheet.module.css';

const pictureOf = picturesIn(stylesheet);

function PaperDiagram({ scene, description }: Problem) {
  const svg = drawOnPaper(scene.board, { ...scene, pictureOf });
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img src={src} alt={description} />;
}

export function ProblemCell(props: Cell) {
  const { scene, side, ask, text, instruction, options, lines } = props.problem;
  return (
    <li
      className={styles.problem}
      data-wide={props.isWide}
      value={props.number}
    >
      <p className={styles.side} data-color={scene.orientation}>
        <strong>
          {props.number}
          {instruction && <Star />}
        </strong>{' '}
        {side}
      </p>
      <PaperDiagram {...props.problem} />
      <div className={styles.words}>
        {ask && <h3>{ask}</h3>}
        {text && <p>{text}</p>}
        {instruction && (
          <p className={styles.instruction}>
            <Pencil />
            {instruction}
          </p>
        )}
        {options.length > 0 && (
          <ul className={styles.options}>
            {options.map((option) => (
              <li key={option}>{option}</li>
            ))}
          </ul>
        )}
        {lines > 0 && <div className={styles.line} />}
        {lines > 1 && <div className={styles.line} />}
      </div>
    </li>
  );
}
