import { useCallback, useState } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/set-sources';
import { STAGES, stageWords, titleOf } from '../../../../course/outline.ts';
import { PARTS, thirdOf } from '../../../../course/worksheets/parts.ts';
import { THEMES, tellTheme } from '../../../../exercise/puzzles/themes.ts';
import {
  practiceOnOffer,
  puzzlesOnOffer,
  stepsOnOffer,
} from '../../../../teach/sources/offers.ts';
import { Choices } from '../../../kit/Choices.tsx';
import { Menu } from '../../../kit/Menu.tsx';
import { useLoaded } from '../../../kit/use-loaded.ts';
import type { SetTrouble, StoredSet } from '../../../storage/sets.ts';
import { AddingSheet } from './AddingSheet.tsx';
import { Offers } from './Offers.tsx';
import styles from './Sources.module.css';

const SHELVES = ['lessons', 'practice', 'puzzles'] as const;
const LOADS = {
  lessons: stepsOnOffer,
  practice: practiceOnOffer,
  puzzles: puzzlesOnOffer,
};

type Shelf = (typeof SHELVES)[number];

interface Question {
  readonly name: 'stage' | 'lesson' | 'theme' | 'difficulty';
  readonly options: readonly (readonly [string, string])[];
  readonly value: string;
}

/** The menus that lead to some exercises. Each stands at what the address says, or at its first. */
function questionsFor(shelf: Shelf, search: URLSearchParams): Question[] {
  const ask = (name: Question['name'], options: Question['options']) => {
    const [value = ''] =
      options.find(([id]) => id === search.get(name)) ?? options[0] ?? [];
    return { name, options, value };
  };
  const difficulty = ask(
    'difficulty',
    PARTS.map((part) => [part, say('part', { part })]),
  );
  if (shelf === 'puzzles')
    return [
      ask(
        'theme',
        THEMES.map(({ id }) => [id, tellTheme(id)]),
      ),
      difficulty,
    ];
  const stages = STAGES.map((stage) => ({
    ...stage,
    lessons: [...stage.lessons, stage.test].filter((it) =>
      shelf === 'practice' ? it.set : it.steps.length > 0,
    ),
  })).filter(({ lessons }) => lessons.length > 0);
  const stage = ask(
    'stage',
    stages.map((it) => [it.id, stageWords(it).title]),
  );
  const lessons = stages.find(({ id }) => id === stage.value)?.lessons ?? [];
  const lesson = ask(
    'lesson',
    lessons.map((it) => [it.id, titleOf(it)]),
  );
  return shelf === 'practice' ? [stage, lesson, difficulty] : [stage, lesson];
}

export default function BorrowPage({ set }: { set: StoredSet }) {
  const [search, setSearch] = useSearchParams();
  const [trouble, setTrouble] = useState<SetTrouble>();
  const shelf = SHELVES.find((it) => it === search.get('from')) ?? 'lessons';
  const questions = questionsFor(shelf, search);
  const chosen = (name: string) =>
    questions.find((it) => it.name === name)?.value;
  const subject = chosen('lesson') ?? chosen('theme') ?? '';
  const part = PARTS.find((it) => it === chosen('difficulty'));
  const offers = useLoaded(
    useCallback(() => LOADS[shelf](subject), [shelf, subject]),
  );
  const choose = (name: string, value: string) =>
    setSearch(
      { ...Object.fromEntries(search), [name]: value },
      { replace: true },
    );
  return (
    <AddingSheet title={say('borrow-title')} set={set} trouble={trouble}>
      <Choices
        legend={say('from-where')}
        choices={SHELVES.map((value) => ({
          value,
          label: say('shelf', { shelf: value }),
        }))}
        value={shelf}
        onChange={(value) => choose('from', value)}
      />
      <div className={styles.menus}>
        {questions.map(({ name, ...menu }) => (
          <Menu
            key={name}
            label={say(name)}
            {...menu}
            onChange={(value) => choose(name, value)}
          />
        ))}
      </div>
      {offers ? (
        <Offers
          key={`${shelf} ${subject} ${part}`}
          set={set}
          offers={part ? thirdOf(offers, part) : offers}
          onDone={setTrouble}
        />
      ) : (
        <p>{say('loading')}</p>
      )}
    </AddingSheet>
  );
}
