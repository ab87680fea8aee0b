import say from '#words/print';
import type { Problem } from '../../../course/worksheets/worksheet.ts';
import { sentences } from '../../../words/sentences.ts';
import { Blank, Wordmark } from '../../kit/Desk.tsx';
import paper from '../../kit/Print.module.css';
import { inPages } from '../../kit/pages.ts';
import { ProblemCell } from './ProblemCell.tsx';
import styles from './Worksheet.module.css';

const PER_PAGE = 6;

interface Props {
  title: string;
  problems: readonly Problem[];
}

interface Numbered {
  problem: Problem;
  number: number;
}

function QuestionPage(props: {
  title: string;
  foot: string;
  cells: Numbered[];
}) {
  const { title, foot, cells } = props;
  const scenes = cells.map(({ problem }) => problem.scene);
  const legend = sentences(
    say('colour-a-star'),
    scenes.some(({ lastMove }) => lastMove) && say('white-arrow'),
    scenes.some(({ sketch }) => sketch?.arrows.length) && say('black-arrow'),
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

export function Worksheet({ title, problems }: Props) {
  const cells = problems.map((problem, i) => ({ problem, number: i + 1 }));
  const pages = inPages(cells, PER_PAGE).map((cells, page, { length }) => ({
    foot: say('page-foot', { page: page + 1, pages: length }),
    cells,
  }));
  return (
    <>
      {pages.map((page) => (
        <QuestionPage key={page.foot} title={title} {...page} />
      ))}
      <section className={paper.page}>
        <div className={paper.head}>
          <h2>{say('answers', { title })}</h2>
          <Wordmark />
        </div>
        <ol className={styles.answers}>
          {cells.map(({ problem, number }) => (
            <li key={number}>
              <strong>{problem.answer}</strong> {problem.reason}{' '}
              {problem.others && <strong>{problem.others}</strong>}
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
