// Choosing a set of one's own, a lesson, practice or puzzles.
import { useId } from 'react';
import { Link } from 'wouter';
import say from '#words/set-work';
import { STAGES, stageWords, titleOf } from '../../../course/outline.ts';
import { PARTS } from '../../../course/worksheets/parts.ts';
import { THEMES, tellTheme } from '../../../exercise/puzzles/themes.ts';
import { titleOfSet } from '../../../teach/tell.ts';
import { Trouble } from '../../club/Request.tsx';
import { Choices } from '../../kit/Choices.tsx';
import { Marked } from '../../kit/Marked.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { TEACH_PATH } from '../../routes.ts';
import styles from './Homework.module.css';
import { SOURCES, type useMaterial } from './use-material.ts';

type Props = ReturnType<typeof useMaterial>;

const COUNTS = ['5', '10', '20'];

/** The course is long, so it is listed by stage. */
function CourseMenu({ picked, pick }: Props) {
  const id = useId();
  const { source } = picked;
  const groups = STAGES.map((stage) => ({
    stage,
    lessons: [...stage.lessons, stage.test].filter(
      ({ set }) => set || source === 'lesson',
    ),
  })).filter(({ lessons }) => lessons.length > 0);
  return (
    <div className={styles.menu}>
      <label htmlFor={id}>{say(source).which}</label>
      <select
        id={id}
        value={picked[source]}
        onChange={({ target }) => pick({ [source]: target.value })}
      >
        {groups.map(({ stage, lessons }) => (
          <optgroup key={stage.id} label={stageWords(stage).title}>
            {lessons.map((it) => (
              <option key={it.id} value={it.id}>
                {titleOf(it)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

function Which(props: Props) {
  const { sets, picked, pick } = props;
  const { source } = picked;
  if (source === 'lesson' || source === 'skill')
    return <CourseMenu {...props} />;
  if (source === 'own' && sets.length === 0)
    return (
      <p>
        <Marked
          parts={say('no-sets')}
          as={{ link: <Link href={TEACH_PATH} /> }}
        />
      </p>
    );
  return (
    <Menu<string>
      label={say(source).which}
      options={
        source === 'own'
          ? sets.map((it) => [it.id, titleOfSet(it)])
          : THEMES.map(({ id }) => [id, tellTheme(id)])
      }
      value={picked[source]}
      onChange={(id) => pick({ [source]: id })}
    />
  );
}

export function WhatFields(props: Props) {
  const { picked, pick, material } = props;
  const { source } = picked;
  return (
    <>
      <Choices
        legend={say('what')}
        choices={SOURCES.map((value) => ({ value, label: say(value).label }))}
        value={source}
        onChange={(source) => pick({ source })}
      />
      <Which {...props} />
      {(source === 'skill' || source === 'theme') && (
        <div className={styles.pair}>
          <Menu
            label={say('how-hard')}
            options={PARTS.map((part) => [part, say('part', { part })])}
            value={picked.part}
            onChange={(part) => pick({ part })}
          />
          <Menu
            label={say('how-many')}
            options={COUNTS.map((it) => [it, it])}
            value={String(picked.count)}
            onChange={(count) => pick({ count: Number(count) })}
          />
        </div>
      )}
      {material === 'failed' && <Trouble>{say('cannot-draw')}</Trouble>}
    </>
  );
}
