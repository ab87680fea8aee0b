import { ListChecks, Puzzle, Route, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import say from '#words/class';
import {
  assignedTo,
  tellAssignment,
} from '../../../../club/class/assignments.ts';
import { LIMITS } from '../../../../club/limits.ts';
import { type Assignment, PUZZLES_ASSIGNED } from '../../../../club/views.ts';
import { STAGES, stageWords, titleOf } from '../../../../course/outline.ts';
import { THEMES, tellTheme } from '../../../../exercise/puzzles/themes.ts';
import { Trouble } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { IconButton } from '../../../kit/Button.tsx';
import { Switch } from '../../../kit/Choices.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Fold, Panel } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import club from '../Club.module.css';
import { AssignmentPicture } from './AssignmentPicture.tsx';
import styles from './Class.module.css';
import type { SectionProps } from './section.ts';

const groups = () => [
  ...STAGES.map((stage) => ({
    title: stageWords(stage).title,
    icon: Route,
    options: [...stage.lessons, stage.test].map(
      (it) => ({ kind: 'lesson', id: it.id, title: titleOf(it) }) as const,
    ),
  })),
  {
    icon: Puzzle,
    title: say('puzzles-group', { count: PUZZLES_ASSIGNED }),
    options: THEMES.map(
      ({ id }) => ({ kind: 'puzzles', id, title: tellTheme(id) }) as const,
    ),
  },
];

const NO_WORK = { progress: [], attempts: [] };

const isSame = (a: Assignment, b: Assignment) =>
  a.kind === b.kind && a.id === b.id;

/** A change shows at once. Saves go in order, so that the last one wins. */
function useAssignments({ classroom, refresh }: SectionProps) {
  const [unsaved, setUnsaved] = useState<readonly Assignment[]>();
  const [trouble, setTrouble] = useState('');
  const saving = useRef(Promise.resolve());
  const set = assignedTo(NO_WORK, unsaved ?? classroom.assignments);

  function change(changed: Assignment, isOn: boolean): void {
    const assignments = [
      ...set.filter((it) => !isSame(it, changed)),
      ...(isOn ? [changed] : []),
    ].map(({ kind, id }) => ({ kind, id }));
    if (assignments.length > LIMITS.assignmentsPerClass) {
      setTrouble(say('too-many-set', { most: LIMITS.assignmentsPerClass }));
      return;
    }
    setTrouble('');
    setUnsaved(assignments);
    saving.current = saving.current
      .then(() => call('assign', { classId: classroom.id, assignments }))
      .then(refresh, ({ message }: Error) => setTrouble(message))
      .then(() => setUnsaved((it) => (it === assignments ? undefined : it)));
  }

  return { set, trouble, change };
}

export function Assignments(props: SectionProps) {
  const { set, trouble, change } = useAssignments(props);
  const isSet = (option: Assignment) => set.some((it) => isSame(it, option));
  function withCount(title: string, options: readonly Assignment[]): string {
    const { length } = options.filter(isSet);
    return length > 0
      ? say('group-with-count', { title, count: length })
      : title;
  }
  return (
    <div className={club.columns}>
      <div className={club.stack} data-tight>
        <Note>{say('how-to-set')}</Note>
        {groups().map(({ title, icon, options }) => (
          <Fold key={title} icon={icon} title={withCount(title, options)}>
            <div>
              {options.map((option) => (
                <Switch
                  key={option.id}
                  isOn={isSet(option)}
                  onChange={(isOn) => change(option, isOn)}
                >
                  {option.title}
                </Switch>
              ))}
            </div>
          </Fold>
        ))}
        <div className={styles.afloat}>
          <Trouble>{trouble}</Trouble>
        </div>
      </div>
      {/* Second, so that a switch moves nothing under the finger. */}
      <Panel title={say('set-for-class')} icon={ListChecks}>
        <Note>{set.length > 0 ? say('set-note') : say('nothing-set')}</Note>
        {set.map((it) => (
          <Strip
            key={`${it.kind}/${it.id}`}
            picture={<AssignmentPicture {...it} />}
            action={
              <IconButton
                icon={Trash2}
                label={say('take-off', { title: tellAssignment(it) })}
                onClick={() => change(it, false)}
              />
            }
          >
            <b>{tellAssignment(it)}</b>
          </Strip>
        ))}
      </Panel>
    </div>
  );
}
