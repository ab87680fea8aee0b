import { Plus, UserPlus } from 'lucide-react';
import { type FormEvent, useId, useState } from 'react';
import say from '#words/tournament';
import { readEntryList } from '../../../club/tournament/entry-list.ts';
import {
  type Entrant,
  isSwiss,
  playerWithId,
  startedRounds,
} from '../../../club/tournament/tournament.ts';
import { Register } from '../../club/Register.tsx';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/Choices.tsx';
import layout from '../../kit/Form.module.css';
import { Note } from '../../kit/Note.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { randomId } from '../../storage/database.ts';
import type { HostProps } from '../host.ts';

function NamesField(props: { text: string; onChange(text: string): void }) {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{say('names')}</label>
      <Note id={`${id}-note`}>{say('names-note')}</Note>
      <textarea
        id={id}
        aria-describedby={`${id}-note`}
        rows={6}
        value={props.text}
        onChange={({ target }) => props.onChange(target.value)}
        autoCapitalize="words"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
    </>
  );
}

export function AddPlayers({ host }: HostProps) {
  const { tournament, club } = host;
  const isFirst = tournament.players.length === 0;
  const missed = startedRounds(tournament).length;
  const pupils = club?.pupils.filter(({ id }) => !playerWithId(tournament, id));
  const [isOpen, setOpen] = useState(isFirst);
  const [text, setText] = useState('');
  const [ticked, setTicked] = useState<readonly string[]>();
  const [hasHalfByes, setHalfByes] = useState(false);
  const { isBusy, trouble, run } = useRequest();
  if (pupils?.length === 0) return isFirst && <p>{say('no-pupils')}</p>;

  const isTicked = ({ id }: Entrant) => ticked?.includes(id) ?? isFirst;
  const { entries, fault } = readEntryList(text);
  const count = (pupils?.filter(isTicked) ?? entries).length;

  async function add(): Promise<void> {
    if (fault) throw new Error(say.about(fault));
    if (count === 0) throw new Error(say('nobody', { isInClub: !!club }));
    const entrants =
      pupils
        ?.filter(isTicked)
        .map(({ id, name, rating }) => ({ id, name, rating })) ??
      entries.map((it) => ({ ...it, id: randomId().slice(0, 10) }));
    await host.change({ type: 'enter', entrants, hasHalfByes });
    setText('');
    setTicked(undefined);
    setOpen(count === 1 && missed === 0 && !club);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(add);
  }

  return (
    <Fold
      title={say(missed > 0 ? 'add-latecomers' : 'add-players')}
      icon={UserPlus}
      isOpen={isOpen}
      onToggle={setOpen}
    >
      <form className={layout.stack} data-tight onSubmit={submit}>
        {pupils ? (
          <Register
            legend={say('who-plays')}
            pupils={pupils}
            absent={pupils.flatMap((it) => (isTicked(it) ? [] : it.id))}
            onChange={(absent) =>
              setTicked(
                pupils.flatMap(({ id }) => (absent.includes(id) ? [] : id)),
              )
            }
          />
        ) : (
          <NamesField text={text} onChange={setText} />
        )}
        {missed > 0 && isSwiss(tournament) && (
          <Switch isOn={hasHalfByes} onChange={setHalfByes}>
            {say('half-byes')}
          </Switch>
        )}
        {missed > 0 && !isSwiss(tournament) && (
          <Note>{say('late-to-table')}</Note>
        )}
        <Trouble>{trouble}</Trouble>
        <Button type="submit" look="primary" icon={Plus} disabled={isBusy}>
          {say('add', { count })}
        </Button>
      </form>
    </Fold>
  );
}
