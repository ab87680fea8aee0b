import type { CSSProperties } from 'react';
import say from '#words/wall';
import styles from './Chart.module.css';
import { type Cell, type Chart, type Column, widthOfName } from './chart.ts';

function Signs({ number, color, text, name, spoken }: Cell) {
  const fit = name && ({ '--ems': widthOfName(name) } as CSSProperties);
  return (
    <>
      <span className={styles.signs} aria-hidden={!!spoken} title={spoken}>
        {number && <small>{number} </small>}
        {color && <i data-color={color} />}
        {text && <b>{text}</b>}
        {fit && (
          <span className={styles.name} style={fit}>
            <bdi>{name}</bdi>
          </span>
        )}
      </span>
      {spoken && <span className="visually-hidden">{spoken}</span>}
    </>
  );
}

interface Props {
  title: string;
  columns: readonly Column[];
}

export function ChartTable({ title, columns }: Props) {
  const dress = ({ hasNames, role }: Column) => ({
    'data-names': hasNames,
    'data-role': role,
  });
  return (
    <table className={styles.chart} aria-label={title}>
      <thead>
        <tr>
          {columns.map((it, i) => (
            <th
              key={i}
              scope="col"
              style={{ width: `${it.width}em` }}
              {...dress(it)}
            >
              <Signs {...it.heading} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]?.cells.map((_, row) => (
          <tr key={row}>
            {columns.map((it, i) => {
              const signs = <Signs {...it.cells[row]} />;
              return it.role === 'label' ? (
                <th key={i} scope="row" {...dress(it)}>
                  {signs}
                </th>
              ) : (
                <td key={i} {...dress(it)}>
                  {signs}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Key({ chart }: { chart: Chart }) {
  return (
    <ul className={styles.key} aria-label={say('key')}>
      {chart.key.map(({ sign, text }) => (
        <li key={text}>
          {sign && <Signs {...sign} />} {text}
        </li>
      ))}
    </ul>
  );
}
