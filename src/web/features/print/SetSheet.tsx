import { useCallback } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/print';
import {
  type Outline,
  outlineOf,
  STAGES,
  type Stage,
  titleOf,
} from '../../../course/outline.ts';
import { mixedSetOf, type SetItem, setOf } from '../../../course/sets/sets.ts';
import { PARTS, type Part, partsOf } from '../../../course/worksheets/parts.ts';
import {
  type Problem,
  problemOf,
} from '../../../course/worksheets/worksheet.ts';
import { giveWay } from '../../host/give-way.ts';
import { Choices } from '../../kit/Choices.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { lessonPath, MAP_PATH } from '../../routes.ts';
import { Worksheet } from './Worksheet.tsx';

interface Props {
  title: string;
  back: { href: string; label: string };
  /** Only the key says which lesson each exercise is from. */
  isMixed?: boolean;
  load(): Promise<SetItem[]>;
}

const CHOICES = [...PARTS, 'all'] as const;

/** A key tries every move, so the page gets a turn between them. */
async function problemsOf(items: readonly SetItem[], isMixed: boolean) {
  const problems: Problem[] = [];
  for (const { exercise, skill } of items) {
    await giveWay();
    const lesson = isMixed ? titleOf({ id: skill }) : undefined;
    problems.push({ ...problemOf(exercise), lesson });
  }
  return problems;
}

function Sheets({ title, back, isMixed = false, load }: Props) {
  const [search, setSearch] = useSearchParams();
  const chosen = CHOICES.find((it) => it === search.get('part')) ?? 'easy';
  const loadParts = useCallback(async () => {
    const parts: (Part & { problems: Problem[] })[] = [];
    for (const part of partsOf(await load()))
      if (chosen === 'all' || chosen === part.id)
        parts.push({
          ...part,
          problems: await problemsOf(part.items, isMixed),
        });
    return parts;
  }, [load, chosen, isMixed]);
  const parts = useLoaded(loadParts);
  return (
    <Desk
      title={say('worksheets', { title })}
      about={say('in-parts')}
      back={back}
      isPending={!parts}
      options={
        <Choices
          legend={say('which-part')}
          choices={CHOICES.map((value) => ({
            value,
            label: say('part-name', { part: value }),
          }))}
          value={chosen}
          onChange={(part) => setSearch({ part }, { replace: true })}
        />
      }
    >
      {!parts && <p role="status">{say('working-out')}</p>}
      {parts?.map(({ number, first, problems }) => (
        <Worksheet
          key={number}
          title={say('part-title', { title, number })}
          first={first}
          problems={problems}
        />
      ))}
    </Desk>
  );
}

function SkillSheets({ lesson }: { lesson: Outline }) {
  const load = useCallback(() => setOf(lesson.id), [lesson]);
  const back = { href: lessonPath(lesson.id), label: say('back-to-lesson') };
  return <Sheets title={titleOf(lesson)} back={back} load={load} />;
}

/** Even the stage's title would be a clue, so it goes by its number. */
function MixedSheets({ stage }: { stage: Stage }) {
  const load = useCallback(() => mixedSetOf(stage), [stage]);
  const title = say('mixed-title', { number: STAGES.indexOf(stage) + 1 });
  const back = { href: MAP_PATH, label: say('back-to-lessons') };
  return <Sheets title={title} back={back} load={load} isMixed />;
}

export default function SetSheet(props: {
  params: { lesson?: string; stage?: string };
}) {
  const lesson = outlineOf(props.params.lesson);
  if (lesson?.set) return <SkillSheets lesson={lesson} />;
  const stage = STAGES.find(({ id }) => id === props.params.stage);
  const hasSets = stage?.lessons.some((it) => it.set);
  return stage && hasSets ? <MixedSheets stage={stage} /> : <NotFound />;
}
