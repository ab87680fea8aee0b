// A board, beside a list of what was tried on it.
import { ChevronLeft, ChevronRight, KeyRound } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import say from '#words/grid-page';
import { type Tried, triedIn } from '../../../../../club/grid/tried.ts';
import type { State } from '../../../../../club/grid/tries.ts';
import { sketchOf } from '../../../../../coach/finding.ts';
import { describeExhibit } from '../../../../../exercise/exhibit.ts';
import type { Picture } from '../../../../../teach/slides/pictures.ts';
import {
  type Slide,
  standingIn,
  wordsOf,
} from '../../../../../teach/slides/slide.ts';
import { sentences } from '../../../../../words/sentences.ts';
import { Button, IconButton } from '../../../../kit/Button.tsx';
import { useKey } from '../../../../kit/use-key.ts';
import { StillBoard } from '../../../../teach/StillBoard.tsx';
import styles from './Closer.module.css';
import { Mark } from './marks.tsx';
import { useExplained, useSolution } from './use-slide.ts';

export type Entry = { readonly note?: string } & (
  | { readonly answer: string }
  | { readonly state: State; readonly text: string }
);

/** A wrong answer by its place in the list; or the question; or its solution. */
type Part = number | 'question' | 'solution';

interface Place {
  readonly part: Part;
  readonly step: number;
}

/** With an arrow for every first move that was wrong. */
function questionOf(
  slide: Slide,
  all: readonly (Tried | undefined)[],
): Picture {
  const arrows = new Map(
    all.flatMap((it) =>
      it?.arrow ? [[it.arrow.from + it.arrow.to, it.arrow]] : [],
    ),
  );
  const { scene } = standingIn(slide);
  const words = {
    headline: say('all-tries', { count: arrows.size }),
    text: '',
  };
  if (arrows.size === 0) return { scene, ...words };
  const sketch = sketchOf([], [...arrows.values()]);
  return { scene: { ...scene, sketch }, tone: 'caution', ...words };
}

function Question({ slide }: { slide: Slide }) {
  const { headline, text } = wordsOf(slide);
  const { exhibit } = slide.task.scene;
  return (
    <div className={styles.question}>
      <h3>{headline}</h3>
      <p>{sentences(text, exhibit && describeExhibit(exhibit))}</p>
    </div>
  );
}

function Words(props: { title: string; lines: (string | undefined)[] }) {
  return (
    <span>
      <b>{props.title}</b>{' '}
      {props.lines.map((it) => it && <small key={it}>{it} </small>)}
    </span>
  );
}

/** Without the engine's reason at first, and with it once that has come. */
function useTried(slide: Slide | undefined, entries: readonly Entry[]) {
  const answers = entries.flatMap((it) => ('answer' in it ? it.answer : []));
  const explained = useExplained(slide, answers);
  const quick = useMemo(() => new Map<string, Tried>(), []);
  return entries.map((it) => {
    if (!('answer' in it)) return undefined;
    const { answer } = it;
    if (!quick.has(answer)) quick.set(answer, triedIn(slide, answer));
    return explained.get(answer) ?? quick.get(answer);
  });
}

interface Props {
  slide: Slide | undefined;
  label: string;
  entries: readonly Entry[];
  /** With all the wrong first moves at once, and not with the first entry. */
  opensOnAll?: boolean;
  /** Above the list. */
  children?: ReactNode;
}

export function Replay({ slide, label, entries, opensOnAll, children }: Props) {
  const tried = useTried(slide, entries);
  const placeOf = (part: number) => ({ part, step: tried[part]?.place ?? 0 });
  const [chosen, setPlace] = useState<Place>();
  const solution = useSolution(slide, chosen?.part === 'solution');
  const left = useRef<HTMLDivElement>(null);

  const first = tried.findIndex((it) => it);
  const arrows = opensOnAll ? tried.filter((it) => it?.arrow).length : 0;
  const place =
    chosen ??
    (first < 0 || arrows > 1 ? { part: 'question', step: 0 } : placeOf(first));
  const question = slide && questionOf(slide, opensOnAll ? tried : []);
  const parts: [Part, readonly Picture[]][] = [
    ['question', question ? [question] : []],
    ...tried.map((it, i): (typeof parts)[0] => [i, it?.pictures ?? []]),
    ['solution', solution],
  ];
  const all = parts.flatMap(([part, pictures]) =>
    pictures.map((picture, step) => ({ part, step, picture })),
  );
  const at = all.findLastIndex(
    ({ part, step }) => part === place.part && step <= place.step,
  );
  const [last, here, next] = [-1, 0, 1].map((by) => all[Math.max(0, at) + by]);

  useKey(({ key, target }) => {
    const to = { ArrowLeft: last, ArrowRight: next }[key];
    if (to && !(target as Element).closest('[role="grid"]')) setPlace(to);
  });

  function show(to: Place): void {
    setPlace(to);
    left.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={styles.replay} data-has-board={!!here || undefined}>
      {slide && <Question slide={slide} />}
      {here ? (
        <div className={styles.board} ref={left}>
          <StillBoard {...here.picture} />
          <div className={styles.stepper}>
            <IconButton
              icon={ChevronLeft}
              label={say('back')}
              disabled={!last}
              onClick={() => setPlace(last)}
            />
            <p role="status">{here.picture.headline || here.picture.label}</p>
            <IconButton
              icon={ChevronRight}
              label={say('forward')}
              disabled={!next}
              onClick={() => setPlace(next)}
            />
          </div>
        </div>
      ) : (
        <p>{say('no-board')}</p>
      )}
      <div className={styles.side}>
        {children}
        <ol aria-label={label}>
          {entries.map((entry, i) => {
            const it = tried[i];
            return (
              <li key={i}>
                {'state' in entry ? (
                  <div>
                    <Mark state={entry.state} />
                    <Words title={entry.text} lines={[entry.note]} />
                  </div>
                ) : (
                  <button
                    type="button"
                    aria-current={place.part === i || undefined}
                    onClick={() => show(placeOf(i))}
                  >
                    <Mark state="wrong" />
                    <Words
                      title={it?.headline ?? ''}
                      lines={[entry.note, it?.before, it?.reason]}
                    />
                  </button>
                )}
              </li>
            );
          })}
        </ol>
        {slide && (
          <Button
            icon={KeyRound}
            onClick={() => show({ part: 'solution', step: 0 })}
          >
            {say('the-answer')}
          </Button>
        )}
        {here?.part === 'solution' && (
          <p>
            <Words
              title={here.picture.headline}
              lines={[here.picture.label, here.picture.text]}
            />
          </p>
        )}
      </div>
    </div>
  );
}
