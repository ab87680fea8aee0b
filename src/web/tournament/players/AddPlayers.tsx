import { Plus, UserPlus } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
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
import { attempt } from '../../storage/attempt.ts';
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

/** Names that are typed outlast a reload, or a look at another tab. */
function useTyped(path: string) {
  const key = `adoube-entries-1:${path}`;
  const [text, setText] = useState(
    () => attempt(() => sessionStorage.getItem(key)) ?? '',
  );
  function type(text: string): void {
    setText(text);
    attempt(() => sessionStorage.setItem(key, text));
  }
  return [text, type] as const;
}

interface Props extends HostProps {
  /** What follows, which must not lead away from someone half entered. */
  children(isAdding: boolean): ReactNode;
}

export function AddPlayers({ host, children }: Props) {
  const { tournament, club } = host;
  const isFirst = tournament.players.length === 0;
  const missed = startedRounds(tournament).length;
  const pupils = club?.pupils.filter(({ id }) => !playerWithId(tournament, id));
  const [text, setText] = useTyped(host.path);
  const [isOpen, setOpen] = useState(isFirst || text !== '');
  const [ticked, setTicked] = useState<readonly string[]>();
  const [hasHalfByes, setHalfByes] = useState(false);
  const { isBusy, trouble, run } = useRequest();
  if (pupils?.length === 0)
    return isFirst ? <p>{say('no-pupils')}</p> : children(false);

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
    setHalfByes(false);
    setOpen(count === 1 && missed === 0 && !club);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(add);
  }

  return (
    <>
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
          <div className={layout.send}>
            <Trouble>{trouble}</Trouble>
            <Button type="submit" look="primary" icon={Plus} disabled={isBusy}>
              {say('add', { count })}
            </Button>
          </div>
        </form>
      </Fold>
      {children(isOpen && (count > 0 || missed > 0))}
    </>
  );
}
