import { CircleQuestionMark } from 'lucide-react';
import { useMemo, useState } from 'react';
import say from '#words/standings';
import { pointsInWords } from '../../club/class/round.ts';
import {
  deciderOf,
  type Pair,
  type Standing,
  standingsOf,
} from '../../club/tournament/standings.ts';
import {
  nameOfTieBreak,
  tellPlace,
  tellQuestion,
  tellStandings,
  tellTieBreak,
} from '../../club/tournament/tell-standings.ts';
import { tieBreaksOf } from '../../club/tournament/tie-breaks.ts';
import {
  startedRounds,
  type Tournament,
} from '../../club/tournament/tournament.ts';
import { Button } from '../kit/Button.tsx';
import { Marked } from '../kit/Marked.tsx';
import { Note } from '../kit/Note.tsx';
import { Place } from './Place.tsx';
import styles from './Standings.module.css';
import { Why } from './Why.tsx';

interface RowProps {
  tournament: Tournament;
  row: Standing;
  /** With each neighbour who is level on points, the one above first. */
  pairs: readonly Pair[];
  isOwn: boolean;
  onAsk(ids: readonly [string, string]): void;
}

function Row({ tournament, row, pairs, isOwn, onAsk }: RowProps) {
  const { id, name, points } = row;
  const deciders = pairs.map((it) => deciderOf(tournament, ...it));
  const [pair] = pairs;
  const other = pair?.find((it) => it !== row);
  return (
    <tr aria-current={isOwn || undefined}>
      <td>
        <Place row={row}>{tellPlace(row)}</Place>
      </td>
      <th scope="row">
        {isOwn ? (
          <Marked parts={say('own-row', { name })} />
        ) : (
          <bdi>{name}</bdi>
        )}
        {row.isWithdrawn && <small>{say('withdrawn')}</small>}
      </th>
      <td className={styles.points}>{pointsInWords(points)}</td>
      {tieBreaksOf(tournament).map((kind) => (
        <td key={kind} className={styles.tieBreak}>
          {deciders.includes(kind) ? (
            <b>{tellTieBreak(row, kind)}</b>
          ) : (
            tellTieBreak(row, kind)
          )}
        </td>
      ))}
      <td className={styles.ask}>
        {pair && other && (
          <Button
            aria-label={tellQuestion(pair)}
            icon={CircleQuestionMark}
            aria-haspopup="dialog"
            onClick={() => onAsk([id, other.id])}
          >
            <span>{say('why')}</span>
          </Button>
        )}
      </td>
    </tr>
  );
}

function pairsAround(standings: readonly Standing[], i: number): Pair[] {
  return [i - 1, i].flatMap((at): Pair[] => {
    const [one, other] = [standings[at], standings[at + 1]];
    return one && other && one.points === other.points ? [[one, other]] : [];
  });
}

/** `own` is the id of the player who is looking. */
export function Standings(props: {
  tournament: Tournament;
  own?: string | undefined;
}) {
  const { tournament, own } = props;
  const standings = useMemo(() => standingsOf(tournament), [tournament]);
  const [asked, setAsked] = useState<readonly [string, string]>();
  const { warning, rules } = tellStandings(tournament);
  const names = tieBreaksOf(tournament).map(nameOfTieBreak);
  if (startedRounds(tournament).length === 0)
    return <Note>{say('not-begun')}</Note>;
  return (
    <div className={styles.frame}>
      {warning && <Note>{warning}</Note>}
      <table className={styles.table} aria-label={say('standings')}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{say('place')}</span>
            </th>
            <th scope="col">{say('player')}</th>
            <th scope="col" className={styles.points}>
              {say('points')}
            </th>
            {names.map((name) => (
              <th key={name} scope="col" className={styles.tieBreak}>
                {name}
              </th>
            ))}
            <th scope="col">
              <span className="visually-hidden">{say('why')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map((row, i) => (
            <Row
              key={row.id}
              {...{ tournament, row }}
              pairs={pairsAround(standings, i)}
              isOwn={row.id === own}
              onAsk={setAsked}
            />
          ))}
        </tbody>
      </table>
      <Note>{rules}</Note>
      {asked && <Why {...{ tournament, standings, asked }} onAsk={setAsked} />}
    </div>
  );
}
