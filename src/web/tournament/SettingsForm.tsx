import { ArrowRight, Check } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import say from '#words/tournament';
import { LIMITS } from '../../club/limits.ts';
import { adviceOn, roundsFor } from '../../club/tournament/advice.ts';
import {
  MOST_SWISS_ROUNDS,
  PLACES,
  type Settings,
  SYSTEMS,
} from '../../club/tournament/tournament.ts';
import { tidyName } from '../../text/names.ts';
import { Trouble, useRequest } from '../club/Request.tsx';
import { formOfTerms, TermsFold, termsOf } from '../club/TermsChoice.tsx';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { Choices } from '../kit/Choices.tsx';
import layout from '../kit/Form.module.css';
import { Note } from '../kit/Note.tsx';
import { NumberField } from '../kit/NumberField.tsx';

const NO_HELPS = { isTeaching: false, dots: true };

const usual = (isInClub: boolean, players: number): Settings => ({
  name: '',
  system: 'swiss',
  swissRounds: roundsFor(players),
  place: isInClub ? 'screens' : 'wood',
  terms: { ...NO_HELPS, touchMove: !isInClub },
});

/** The button that led here is gone. */
const takeFocus = (field: HTMLElement | null) => field?.focus();

interface Props {
  /** Left out, it is a new tournament. */
  settings?: Settings;
  isInClub: boolean;
  /** How many are expected. */
  players: number;
  /** The first round has started. */
  isUnderWay?: boolean;
  onSubmit(settings: Settings): Promise<unknown>;
  /** More buttons. */
  children?: ReactNode;
}

export function SettingsForm(props: Props) {
  const { settings, isInClub, players } = props;
  const first = settings ?? usual(isInClub, players);
  const id = useId();
  const [name, setName] = useState(first.name);
  const [system, setSystem] = useState(first.system);
  const [rounds, setRounds] = useState(`${first.swissRounds}`);
  const [place, setPlace] = useState(first.place);
  const [chosen, setTerms] = useState(formOfTerms(first.terms));
  const { isBusy, trouble, run } = useRequest();
  const isOnWood = place === 'wood';
  const form = isOnWood ? { ...chosen, ...NO_HELPS } : chosen;
  const swissRounds = system === 'swiss' ? Number(rounds) : first.swissRounds;

  function submit(event: FormEvent): void {
    event.preventDefault();
    const title = tidyName(name) || say('usual-name');
    const terms = termsOf(form);
    void run(() =>
      props.onSubmit({ name: title, system, swissRounds, place, terms }),
    );
  }

  return (
    <form className={layout.stack} onSubmit={submit}>
      <div className={layout.stack} data-tight>
        <label htmlFor={id}>{say('name')}</label>
        <input
          id={id}
          dir="auto"
          value={name}
          placeholder={say('usual-name')}
          maxLength={LIMITS.classNameLetters}
          autoComplete="off"
          ref={settings ? undefined : takeFocus}
          onChange={({ target }) => setName(target.value)}
        />
      </div>
      {!props.isUnderWay && (
        <Choices
          legend={say('system')}
          choices={SYSTEMS.map((value) => ({ value, ...say(value) }))}
          value={system}
          onChange={setSystem}
        />
      )}
      <div className={layout.stack} data-tight>
        {system === 'swiss' && (
          <NumberField
            label={say('rounds')}
            value={rounds}
            min={1}
            max={MOST_SWISS_ROUNDS}
            onChange={setRounds}
          />
        )}
        <Note role="status">
          {say.about(adviceOn({ system, swissRounds }, players))}
        </Note>
      </div>
      {isInClub && (
        <Choices
          legend={say('where')}
          choices={PLACES.map((value) => ({ value, ...say(value) }))}
          value={place}
          onChange={setPlace}
        />
      )}
      <TermsFold {...{ form, isOnWood }} onChange={setTerms} />
      <div className={layout.send}>
        <Trouble>{trouble}</Trouble>
        <ButtonRow>
          <Button
            type="submit"
            look="primary"
            icon={settings ? Check : ArrowRight}
            disabled={isBusy}
          >
            {say(settings ? 'save' : 'make')}
          </Button>
          {props.children}
        </ButtonRow>
      </div>
    </form>
  );
}
