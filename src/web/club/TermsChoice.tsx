// The clock and the helps of a club game.

import { Check, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/club-terms';
import type { MatchTerms } from '../../club/match/terms.ts';
import { describeRules } from '../../club/match/wording.ts';
import {
  type ChosenClock,
  ClockChoice,
  chosenClockOf,
  NO_CLOCK,
  timeControlOf,
} from '../game/ClockChoice.tsx';
import { Choices, Switch } from '../kit/Choices.tsx';
import layout from '../kit/Form.module.css';
import { Fold } from '../kit/Panel.tsx';
import { useIsYoung } from '../storage/use-settings.ts';
import styles from './TermsChoice.module.css';
import { useTermsWords } from './use-terms-words.ts';

export interface TermsForm extends Omit<MatchTerms, 'timeControl' | 'odds'> {
  readonly clock: ChosenClock;
}

export const FRIENDLY_TERMS: TermsForm = {
  clock: NO_CLOCK,
  isTeaching: true,
  touchMove: false,
  dots: true,
};

export const termsOf = ({ clock, ...helps }: TermsForm) => ({
  ...helps,
  timeControl: timeControlOf(clock),
});

export function formOfTerms(terms: MatchTerms): TermsForm {
  const { timeControl, isTeaching, touchMove, dots } = terms;
  return { isTeaching, touchMove, dots, clock: chosenClockOf(timeControl) };
}

const KINDS = ['teaching', 'rated'] as const;

/** A game's terms, each a sentence. */
export function TermsList({ terms }: { terms: readonly string[] }) {
  return (
    <ul className={styles.terms}>
      {terms.map((it) => (
        <li key={it}>
          <Check />
          {it}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  form: TermsForm;
  onChange(form: TermsForm): void;
  /** No screen can help there, and nothing is rated. */
  isOnWood?: boolean;
  /** Further rules. */
  children?: ReactNode;
}

function TermsChoice({ form, onChange, isOnWood, children }: Props) {
  const isYoung = useIsYoung();
  const change = (changes: Partial<TermsForm>) =>
    onChange({ ...form, ...changes });
  return (
    <>
      {!isYoung && !isOnWood && (
        <Choices
          legend={say('kind')}
          choices={KINDS.map((value) => ({ value, ...say(value) }))}
          value={form.isTeaching ? 'teaching' : 'rated'}
          onChange={(kind) => change({ isTeaching: kind === 'teaching' })}
        />
      )}
      <ClockChoice clock={form.clock} onChange={(clock) => change({ clock })} />
      <fieldset className={layout.stack} data-tight>
        <legend>{say('rules')}</legend>
        {!isOnWood && (
          <Switch isOn={form.dots} onChange={(dots) => change({ dots })}>
            {say('dots')}
          </Switch>
        )}
        <Switch
          isOn={form.touchMove}
          onChange={(touchMove) => change({ touchMove })}
        >
          {say('touch-move')}
        </Switch>
        {children}
      </fieldset>
    </>
  );
}

/** The terms in words, with the means to change them folded away. */
export function TermsFold(props: Props) {
  const onScreens = useTermsWords();
  const describe = props.isOnWood ? describeRules : onScreens;
  return (
    <>
      <TermsList terms={describe(termsOf(props.form))} />
      <Fold title={say('change')} icon={SlidersHorizontal}>
        <TermsChoice {...props} />
      </Fold>
    </>
  );
}
