// For whom work is, by when, and whether earlier work counts.
import { useId, useState } from 'react';
import say from '#words/set-work';
import { daysAfter } from '../../../club/homework/due.ts';
import type { Subject } from '../../../club/homework/homework.ts';
import { tellDay } from '../../../club/homework/tell-homework.ts';
import type { Named } from '../../../club/views.ts';
import { FIRST_GAME } from '../../../learner/progress.ts';
import { Choices, Switch } from '../../kit/Choices.tsx';
import { Note } from '../../kit/Note.tsx';
import styles from './Homework.module.css';

export interface Terms {
  readonly pupilIds: string[] | null;
  readonly due: string | null;
  readonly countsEarlier: boolean;
}

interface Props {
  terms: Terms;
  onChange(terms: Terms): void;
}

const WEEK = 7;
/** Further off than this, the year has been mistyped. */
const MOST_DAYS = 2000;

export const usualTerms = (today: string): Terms => ({
  pupilIds: null,
  due: daysAfter(today, WEEK),
  countsEarlier: true,
});

/** The guided game is recorded only the first time. */
export const canStartAfresh = ({ kind, id }: Pick<Subject, 'kind' | 'id'>) =>
  kind !== 'lesson' || id !== FIRST_GAME;

export function WhoFields(props: Props & { pupils: readonly Named[] }) {
  const { terms, onChange, pupils } = props;
  const { pupilIds } = terms;
  const choose = (pupilIds: string[] | null) =>
    onChange({ ...terms, pupilIds });
  const toggle = (ids: string[], id: string) =>
    choose(ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id]);
  if (pupils.length === 0 && !pupilIds) return null;
  return (
    <div className={styles.part}>
      <Choices
        legend={say('who')}
        choices={(['whole-class', 'chosen-pupils'] as const).map((value) => ({
          value,
          label: say(value),
        }))}
        value={pupilIds ? 'chosen-pupils' : 'whole-class'}
        onChange={(who) => choose(who === 'whole-class' ? null : [])}
      />
      {pupilIds && (
        <fieldset className={styles.pupils} aria-label={say('pupils')}>
          {pupils.map(({ id, name }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={pupilIds.includes(id)}
                onChange={() => toggle(pupilIds, id)}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}

const WHENS = ['today', 'in-a-week', 'another-day', 'no-date'] as const;

export function WhenFields(props: Props & { today: string }) {
  const { terms, onChange, today } = props;
  const { due } = terms;
  const id = useId();
  const inAWeek = daysAfter(today, WEEK);
  const days = {
    today,
    'in-a-week': inAWeek,
    'another-day': due ?? inAWeek,
    'no-date': null,
  };
  const [when, setWhen] = useState(() => WHENS.find((it) => days[it] === due));
  return (
    <div className={styles.part}>
      <Choices
        legend={say('when')}
        choices={WHENS.map((value) => ({
          value,
          label: say(value),
          ...(value === 'in-a-week' && { note: tellDay(inAWeek, today) }),
        }))}
        value={when ?? 'another-day'}
        onChange={(chosen) => {
          setWhen(chosen);
          onChange({ ...terms, due: days[chosen] });
        }}
      />
      {when === 'another-day' && (
        <div className={styles.part}>
          <label htmlFor={id}>{say('date')}</label>
          <input
            id={id}
            type="date"
            required
            min={daysAfter(today, -MOST_DAYS)}
            max={daysAfter(today, MOST_DAYS)}
            value={due ?? ''}
            onChange={({ target }) => onChange({ ...terms, due: target.value })}
          />
        </div>
      )}
    </div>
  );
}

export function CountingField({ terms, onChange }: Props) {
  return (
    <div>
      <Switch
        isOn={terms.countsEarlier}
        onChange={(countsEarlier) => onChange({ ...terms, countsEarlier })}
      >
        {say('counts-earlier')}
      </Switch>
      <Note>{say('counts-note', { counts: terms.countsEarlier })}</Note>
    </div>
  );
}
