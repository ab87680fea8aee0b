import say from '#words/print';
import type { Cell } from '../../../course/worksheets/pages.ts';
import { PER_PAGE } from '../../../course/worksheets/parts.ts';
import type { Problem } from '../../../course/worksheets/worksheet.ts';
import { sentences } from '../../../words/sentences.ts';
import { Blank, Wordmark } from '../../kit/Desk.tsx';
import paper from '../../kit/Print.module.css';
import { inPages } from '../../kit/pages.ts';
import { ProblemCell } from './ProblemCell.tsx';
import styles from './Worksheet.module.css';

interface Props {
  title: string;
  problems: readonly Problem[];
  /** The number of the first. */
  first?: number;
}

function QuestionPage(props: {
  title: string;
  foot: string;
  cells: readonly Cell[];
}) {
  const { title, foot, cells } = props;
  const scenes = cells.map(({ problem }) => problem.scene);
  const legend = sentences(
    say('colour-a-star'),
    scenes.some(({ lastMove }) => lastMove) && say('white-arrow'),
    cells.some(
      ({ problem }) => !problem.isOwn && problem.scene.sketch?.arrows.length,
    ) && say('black-arrow'),
  );
  return (
    <section className={paper.page}>
      <div className={styles.head}>
        <h2>{title}</h2>
        <Blank>{say('name')}</Blank>
      </div>
      <ol className={styles.problems}>
        {cells.map((cell) => (
          <ProblemCell key={cell.number} {...cell} />
        ))}
      </ol>
      <p className={styles.foot}>
        <span>{legend}</span>
        <span>{foot}</span>
        <Wordmark />
      </p>
    </section>
  );
}

function Answer({ problem, number }: Cell) {
  const { title, answer, reason, others, lesson, notes = [] } = problem;
  return (
    <li value={number}>
      {title && <em className={styles.title}>{title}</em>}
      <strong>{answer}</strong> {reason} {others && <strong>{others}</strong>}{' '}
      {lesson && <em>{say('from-lesson', { title: lesson })}</em>}
      {notes.map((note, i) => (
        <p key={i}>{note}</p>
      ))}
    </li>
  );
}

/** The questions, and then the key by itself. */
export function Pages(props: { title: string; pages: readonly Cell[][] }) {
  const { title, pages } = props;
  return (
    <>
      {pages.map((cells, i) => (
        <QuestionPage
          key={i}
          foot={say('page-foot', { page: i + 1, pages: pages.length })}
          {...{ title, cells }}
        />
      ))}
      <section className={paper.page}>
        <div className={paper.head}>
          <h2>{say('answers', { title })}</h2>
          <Wordmark />
        </div>
        <ol className={styles.answers}>
          {pages.flat().map((cell) => (
            <Answer key={cell.number} {...cell} />
          ))}
        </ol>
      </section>
    </>
  );
}

export function Worksheet({ title, problems, first = 1 }: Props) {
  const cells = problems.map((problem, i) => ({ problem, number: first + i }));
  return <Pages title={title} pages={inPages(cells, PER_PAGE)} />;
}
