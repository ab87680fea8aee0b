// One pupil's page, for a family that may not play chess.
import {
  Award,
  Footprints,
  House,
  type LucideIcon,
  PenLine,
  Sprout,
} from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/home-report';
import { type Duty, handedIn } from '../../../../club/homework/duties.ts';
import {
  aheadOf,
  focusOf,
  hasBegun,
} from '../../../../club/reports/at-home.ts';
import { type Report, stagesWon } from '../../../../club/reports/report.ts';
import { stageWords, titleOf } from '../../../../course/outline.ts';
import { tellDate } from '../../../../words/dates.ts';
import { PieceIcon } from '../../../board/PieceIcon.tsx';
import { Badge } from '../../../kit/art/Badge.tsx';
import { Blank, Wordmark } from '../../../kit/Desk.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import styles from './HomeReport.module.css';
import { LONGEST_LINE } from './teachers-lines.ts';

/** The furthest so many stages are put into words. */
const MOST_SKILLS = 4;
const [SHORT_NAME, FEW_BADGES] = [16, 7];

const SHORT_LINE = 180;

const EASIEST_FIRST = [
  'rook',
  'bishop',
  'queen',
  'king',
  'knight',
  'pawn',
] as const;

/** The rest have room for larger type, with any line of the teacher's. */
export const isCrowded = (name: string, report: Report): boolean =>
  name.length > SHORT_NAME || stagesWon(report).length > FEW_BADGES;

interface Props {
  name: string;
  report: Report;
}

const skillOf = (stage: string) => say('skill', { stage });

function Part(props: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <section className={styles.part}>
      <h3>
        <props.icon />
        {props.title}
      </h3>
      {props.children}
    </section>
  );
}

/** No nought is set in large type. */
function Figures(props: { report: Report; duties: readonly Duty[] }) {
  const { report, duties } = props;
  const homework = handedIn(duties);
  const figures = (['lessons', 'puzzles', 'games'] as const)
    .filter((it) => report[it] > 0)
    .map((it) => say(it, { count: report[it] }));
  if (homework.done > 0) figures.push(say('homework', homework));
  if (figures.length === 0) return null;
  return (
    <ul className={styles.figures}>
      {figures.map(({ figure, label }) => (
        <li key={label}>
          <b>{figure}</b> {label}
        </li>
      ))}
    </ul>
  );
}

function Skills({ lead, stages }: { lead: string; stages: string[] }) {
  if (stages.length === 0) return null;
  return (
    <>
      <p>{lead}</p>
      <ul>
        {stages.map((id) => (
          <li key={id}>{skillOf(id)}</li>
        ))}
      </ul>
    </>
  );
}

/** Only a badge shows that something is mastered; lessons show that it is begun. */
function Learnt({ name, report }: Props) {
  const won = stagesWon(report).map(({ id }) => id);
  const open = report.begun.filter((id) => !won.includes(id));
  if (won.length + open.length === 0) return null;
  const begun = open.slice(won.length > 0 ? -1 : -MOST_SKILLS);
  const can = won.slice(-Math.max(1, MOST_SKILLS - begun.length));
  const titles = report.furthest.map((id) =>
    say('quoted', { title: titleOf({ id }) }),
  );
  return (
    <Part icon={Sprout} title={say('learnt')}>
      <Skills
        lead={say('can', { name, isSome: can.length < won.length })}
        stages={can}
      />
      <Skills lead={say('has-begun', { name })} stages={begun} />
      {won.length === 0 && <p>{say('ask-about', { titles })}</p>}
    </Part>
  );
}

function Badges({ report }: { report: Report }) {
  const won = stagesWon(report);
  if (won.length === 0) return null;
  return (
    <Part icon={Award} title={say('badges', { count: won.length })}>
      <ul className={styles.badges} data-many={won.length > FEW_BADGES}>
        {won.map((stage) => (
          <li key={stage.id}>
            <Badge stage={stage.id} isEarned />
            <span>{stageWords(stage).badge}</span>
          </li>
        ))}
      </ul>
    </Part>
  );
}

function Pieces() {
  return (
    <ul className={styles.pieces}>
      {EASIEST_FIRST.map((role) => {
        const { name, moves } = say('piece', { role });
        return (
          <li key={role}>
            <PieceIcon color="white" role={role} />
            <span>
              <b>{name}</b> {moves}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function tellAhead({ name, report }: Props): string {
  const ahead = aheadOf(report);
  if (ahead.kind === 'end') return say('end', { name });
  const { kind, stage } = ahead;
  const [skill, title] = [skillOf(stage.id), titleOf(ahead)];
  return say(kind, { ...stageWords(stage), name, skill, title });
}

export function HomeReport(
  props: Props & {
    duties: readonly Duty[] | undefined;
    /** The class's name. */
    of: string;
    now: number;
  },
) {
  const { name, report, duties = [], of, now } = props;
  const focus = focusOf(report);
  const homework = handedIn(duties);
  const { aim, game } = say(focus, { name });
  const isBegun = hasBegun(report) || homework.done > 0;
  return (
    <>
      <header className={styles.head}>
        <p>{say('heading')}</p>
        <Wordmark />
        <h2 data-long={name.length > SHORT_NAME}>
          <bdi>{name}</bdi>
        </h2>
        <p>
          <Marked
            parts={say('class-and-date', { of, date: tellDate(now, 'long') })}
          />
        </p>
      </header>
      <p className={styles.opening}>
        {say(isBegun ? 'opening' : 'welcome', { name })}
      </p>
      <Figures {...{ report, duties }} />
      <Learnt {...{ name, report }} />
      <Badges report={report} />
      <Part icon={House} title={say('work-on')}>
        <p>{aim}</p>
        <p className={styles.home}>
          <b>{say('at-home')}</b> {game}
        </p>
        {focus === 'pieces' && <Pieces />}
      </Part>
      <Part icon={Footprints} title={say('next')}>
        <p>{tellAhead({ name, report })}</p>
        {homework.done === 0 && homework.of > 0 && (
          <p>{say('homework-waiting', homework)}</p>
        )}
      </Part>
    </>
  );
}

/** It is typed in a field and printed as a paragraph. Left empty, it is room for a pen. */
export function TeachersLine(props: {
  name: string;
  line: string;
  onChange(line: string): void;
}) {
  const { name, line, onChange } = props;
  return (
    <Part icon={PenLine} title={say('from-teacher')}>
      <textarea
        aria-label={say('your-line', { name })}
        placeholder={say('type-here', { most: LONGEST_LINE })}
        dir="auto"
        rows={3}
        maxLength={LONGEST_LINE}
        value={line}
        onChange={({ target }) => onChange(target.value)}
      />
      <p
        className={styles.line}
        dir="auto"
        data-long={line.length > SHORT_LINE}
      >
        {line.trim()}
      </p>
      <div className={styles.signed}>
        <Blank>{say('signed')}</Blank>
      </div>
    </Part>
  );
}
