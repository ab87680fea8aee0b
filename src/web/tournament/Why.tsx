// Why one player is above another: the answer, and then the sums behind it.
import { Scale } from 'lucide-react';
import say from '#words/standings';
import { pointsInWords } from '../../club/class/round.ts';
import type { League } from '../../club/tournament/encounter.ts';
import {
  type Pair,
  reasonFor,
  type Standing,
  type Trial,
} from '../../club/tournament/standings.ts';
import {
  nameOfTieBreak,
  tellAddend,
  tellAnswer,
  tellEncounter,
  tellQuestion,
  tellTieBreak,
} from '../../club/tournament/tell-standings.ts';
import type { Addend, Summed } from '../../club/tournament/tie-breaks.ts';
import type { Tournament } from '../../club/tournament/tournament.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Note } from '../kit/Note.tsx';
import { Fold, Panel } from '../kit/Panel.tsx';
import styles from './Standings.module.css';

interface SumProps {
  tournament: Tournament;
  row: Standing;
  kind: Summed;
  addends: readonly Addend[];
}

function Sum({ tournament, row, kind, addends }: SumProps) {
  return (
    <table className={`${styles.table} ${styles.sum}`}>
      <caption>{row.name}</caption>
      <thead>
        <tr>
          <th scope="col">{say('round')}</th>
          <th scope="col">{say('opponent')}</th>
          <th scope="col">{say('counts')}</th>
        </tr>
      </thead>
      <tbody>
        {addends.map((it) => {
          const { who, why } = tellAddend(tournament, row.name, kind, it);
          const amount = pointsInWords(it.amount);
          return (
            <tr key={it.round} data-cut={it.cut}>
              <td>{it.round}</td>
              <th scope="row">
                {who}
                {why && <small>{why}</small>}
              </th>
              <td>{it.cut ? <s>{amount}</s> : amount}</td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {say('total')}
          </th>
          <td>{tellTieBreak(row, kind)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function SmallTable(props: { league: League<Standing>; pair: Pair }) {
  return (
    <table className={`${styles.table} ${styles.sum}`}>
      <thead>
        <tr>
          <th scope="col">{say('player')}</th>
          <th scope="col">{say('among-them')}</th>
        </tr>
      </thead>
      <tbody>
        {props.league.lines.map(({ rival, points, missing }) => (
          <tr
            key={rival.id}
            aria-current={props.pair.includes(rival) || undefined}
          >
            <th scope="row">
              {rival.name}
              {missing > 0 && (
                <small>{say('not-met', { count: missing })}</small>
              )}
            </th>
            <td>{pointsInWords(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Working(props: { tournament: Tournament; pair: Pair; trial: Trial }) {
  const { tournament, pair, trial } = props;
  return (
    <>
      <p>{say(trial.kind).meaning}</p>
      {trial.kind === 'direct-encounter' ? (
        <>
          <p>{tellEncounter(tournament, pair, trial)}</p>
          {trial.league.lines.length > 2 && (
            <SmallTable league={trial.league} pair={pair} />
          )}
        </>
      ) : (
        <div className={styles.sums}>
          {pair.map((row, i) => (
            <Sum
              key={row.id}
              {...{ tournament, row }}
              kind={trial.kind}
              addends={trial.sums[i] ?? []}
            />
          ))}
        </div>
      )}
    </>
  );
}

function titleOf({ kind }: Trial, [row]: Pair): string {
  const name = nameOfTieBreak(kind);
  if (kind === 'direct-encounter') return say('no-decision', { name });
  return say('both-score', { name, total: tellTieBreak(row, kind) });
}

interface Props {
  tournament: Tournament;
  standings: readonly Standing[];
  /** The ids of the one whose row was pressed, and of the other. */
  asked: readonly [string, string];
  onAsk(ids: readonly [string, string] | undefined): void;
}

export function Why({ tournament, standings, asked, onAsk }: Props) {
  const [one, other] = standings.filter(({ id }) => asked.includes(id));
  if (!one || !other) return null;
  const pair = [one, other] as const;
  const own = one.id === asked[0] ? one : other;
  const rivals = standings.filter(
    (it) => it !== own && (it.points === own.points || pair.includes(it)),
  );
  // A result may come in while this is open.
  const { level = [], decisive = undefined } =
    one.points === other.points ? reasonFor(tournament, standings, pair) : {};
  return (
    <Dialog
      title={tellQuestion(pair)}
      className={styles.why}
      onClose={() => onAsk(undefined)}
    >
      {() => (
        <>
          <p className={styles.answer} aria-live="polite">
            {tellAnswer(tournament, pair, decisive)}
          </p>
          {rivals.length > 1 && (
            <label>
              {say('compare', own)}
              <select
                value={asked[1]}
                onChange={({ target }) => onAsk([own.id, target.value])}
              >
                {rivals.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {decisive && (
            <Panel
              title={say('decided-by', { name: nameOfTieBreak(decisive.kind) })}
              icon={Scale}
            >
              <Working {...{ tournament, pair }} trial={decisive} />
            </Panel>
          )}
          {level.length > 0 && (
            <h3>{say(decisive ? 'tried-first' : 'tried')}</h3>
          )}
          {level.map((trial) => (
            <Fold key={trial.kind} title={titleOf(trial, pair)}>
              <Working {...{ tournament, pair, trial }} />
            </Fold>
          ))}
          <Note>{say('edition')}</Note>
        </>
      )}
    </Dialog>
  );
}
