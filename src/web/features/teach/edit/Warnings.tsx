import { Eye, Check as Tick, TriangleAlert, X } from 'lucide-react';
import { type Ref, useState } from 'react';
import say from '#words/answer-checks';
import {
  isAlarm,
  keyOfWarning,
  MOST_TURNS,
  type Warning,
} from '../../../../teach/checks/check.ts';
import { remedyFor } from '../../../../teach/checks/remedy.ts';
import { tellWarning } from '../../../../teach/checks/tell-warning.ts';
import { dismiss, heedAll } from '../../../../teach/edit.ts';
import { sentences } from '../../../../words/sentences.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Note } from '../../../kit/Note.tsx';
import { useLetters } from '../../../storage/use-letters.ts';
import type { Check } from '../use-checks.ts';
import styles from './Edit.module.css';
import type { Author } from './use-author.ts';

/** More would push the list of moves out of reach. */
const AT_FIRST = 2;

type Doer = Pick<Author, 'change' | 'look'>;

function Item({ warning, change, look }: Doer & { warning: Warning }) {
  const { words, names } = tellWarning(warning, useLetters().spell);
  const remedy = remedyFor(warning);
  const show = () =>
    look({ path: warning.path, notice: { kind: 'shown', warning } });
  return (
    <li data-calm={!isAlarm(warning) || undefined}>
      <h2>
        {isAlarm(warning) && <TriangleAlert />}
        {words.headline}
      </h2>
      <p>{words.text}</p>
      {remedy && (
        <div className={styles.buttons}>
          <Button
            icon={Tick}
            onClick={() => {
              change(remedy.edit);
              look({ path: remedy.path });
            }}
          >
            {say(remedy.kind, names)}
          </Button>
          <Button icon={Eye} onClick={show}>
            {say('show')}
          </Button>
        </div>
      )}
      <IconButton
        icon={X}
        label={say('dismiss', names)}
        onClick={() => change(dismiss(keyOfWarning(warning)))}
      />
    </li>
  );
}

function tellState({ state, warnings, dismissed, isInPart }: Check): string {
  if (state !== 'checked') return say(state);
  return sentences(
    warnings.length + dismissed === 0 && say('agrees'),
    isInPart && say('in-part', { most: MOST_TURNS }),
  );
}

export function Warnings(
  props: Doer & { check: Check; ref: Ref<HTMLElement> },
) {
  const { check, ref, ...doer } = props;
  const { warnings, dismissed: count } = check;
  const [most, setMost] = useState(AT_FIRST);
  const more = warnings.length - most;
  return (
    <section
      ref={ref}
      className={styles.warnings}
      aria-label={say('title')}
      tabIndex={-1}
    >
      <ul aria-live="polite">
        {warnings.slice(0, most).map((warning) => (
          <Item key={keyOfWarning(warning)} warning={warning} {...doer} />
        ))}
      </ul>
      {more > 0 && (
        <Button look="plain" onClick={() => setMost(Infinity)}>
          {say('more-warnings', { count: more })}
        </Button>
      )}
      <Note>{tellState(check)}</Note>
      {count > 0 && (
        <Button look="plain" onClick={() => doer.change(heedAll)}>
          {say('hear-again', { count })}
        </Button>
      )}
    </section>
  );
}
