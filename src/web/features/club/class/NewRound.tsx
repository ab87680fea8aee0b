import { ArrowLeft, Grid2x2, Swords, TabletSmartphone } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import say from '#words/class';
import type { Classroom } from '../../../../club/views.ts';
import { Register } from '../../../club/Register.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import {
  FRIENDLY_TERMS,
  formOfTerms,
  TermsFold,
  termsOf,
} from '../../../club/TermsChoice.tsx';
import { call } from '../../../host/club.ts';
import { Button, ButtonRow } from '../../../kit/Button.tsx';
import { Choices } from '../../../kit/Choices.tsx';
import { Note } from '../../../kit/Note.tsx';
import club from '../Club.module.css';
import { StillPlaying } from './GamesInPlay.tsx';
import type { SectionProps } from './section.ts';

const PLACES = [
  { value: 'screens', picture: <TabletSmartphone /> },
  { value: 'wood', picture: <Grid2x2 /> },
] as const;

/** The line stays in view beside the button, so it must be short. */
const MOST_NAMED = 8;

function NotSignedIn({ pupils }: { pupils: Classroom['pupils'] }) {
  const names = pupils.flatMap((it) => (it.isSignedIn ? [] : it.name));
  if (names.length === 0) return null;
  return <Note>{say('not-yet-in', { names })}</Note>;
}

export function NewRound(props: SectionProps & { onBack(): void }) {
  const { classroom, refresh, onBack } = props;
  const { id: classId, pupils, rounds } = classroom;
  const latest = rounds.at(-1);
  const [absent, setAbsent] = useState(classroom.absent);
  const [isOnScreens, setOnScreens] = useState(
    latest?.boards.some(({ gameId }) => gameId) ?? true,
  );
  const [form, setForm] = useState(
    latest ? formOfTerms(latest.terms) : FRIENDLY_TERMS,
  );
  const { isBusy, trouble, run } = useRequest();
  const here = pupils.filter(({ id }) => !absent.includes(id));
  const present = here.map(({ id }) => id);
  const names = pupils.flatMap((it) => (here.includes(it) ? [] : it.name));
  const terms = termsOf(form);

  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(async () => {
      await call('startRound', { classId, present, terms, isOnScreens });
      await refresh();
      onBack();
    });
  }

  return (
    <form className={club.stack} onSubmit={submit}>
      <h2>{say('round', { number: (latest?.number ?? 0) + 1 })}</h2>
      <StillPlaying
        {...{ classroom, refresh }}
        among={present}
        leaveOut={(ids) => setAbsent([...absent, ...ids])}
      />
      <Register
        legend={say('who-is-here')}
        {...{ pupils, absent }}
        onChange={setAbsent}
      />
      <Choices
        legend={say('where')}
        choices={PLACES.map((it) => ({ ...it, ...say(it.value) }))}
        value={isOnScreens ? 'screens' : 'wood'}
        onChange={(place) => setOnScreens(place === 'screens')}
      />
      {isOnScreens && (
        <>
          <NotSignedIn pupils={here} />
          <TermsFold form={form} onChange={setForm} />
        </>
      )}
      <div className={club.send}>
        {names.length > 0 && (
          <Note role="status">
            {say(names.length > MOST_NAMED ? 'many-left-out' : 'left-out', {
              names,
              count: names.length,
            })}
          </Note>
        )}
        <Trouble>{trouble}</Trouble>
        <ButtonRow>
          <Button type="submit" look="primary" icon={Swords} disabled={isBusy}>
            {say('pair', { count: here.length })}
          </Button>
          {latest && (
            <Button icon={ArrowLeft} onClick={onBack}>
              {say('to-round-number', latest)}
            </Button>
          )}
        </ButtonRow>
      </div>
    </form>
  );
}
