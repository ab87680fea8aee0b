// Whose the imported games are, and the way on to that player's mistakes.

import { Check, Lightbulb, Pencil, Search, UserX, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import common from '#words/common';
import say from '#words/work-on';
import type { Entry } from '../../../study/archive/entries.ts';
import {
  importsOf,
  type Player,
  playersIn,
  sidesAfter,
} from '../../../study/archive/own-games.ts';
import { Button, IconButton, LinkButton } from '../../kit/Button.tsx';
import { Initial } from '../../kit/Initial.tsx';
import { Marked } from '../../kit/Marked.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Strip } from '../../kit/Strip.tsx';
import { REVIEWING_PATH } from '../../routes.ts';
import { changeSettings, profile } from '../../storage/profile.ts';
import { useSettings } from '../../storage/use-settings.ts';
import styles from './Games.module.css';

/** The name comes last, so that a change that is cut short can be made again. */
async function playAs(name: string | undefined, entries: readonly Entry[]) {
  const changes = sidesAfter(entries, profile.get().settings.playsAs, name);
  if (changes.length > 0)
    await import('./change-sides.ts')
      .then(({ changeSides }) => changeSides(changes))
      // A side that is not saved can still be changed in its game's review.
      .catch(() => undefined);
  changeSettings({ playsAs: name, ...(name && { knowsMoves: true }) });
}

function WhichPlayer(props: {
  players: readonly Player[];
  onChoose(name: string | undefined): void;
  onCancel: (() => void) | undefined;
}) {
  const { players, onChoose, onCancel } = props;
  const [picked, setPicked] = useState('');
  const player = players.find(({ name }) => name === picked) ?? players[0];
  return (
    <div className={styles.question}>
      {player && (
        <>
          <p>{say('offer')}</p>
          <Menu
            label={say('which-player')}
            options={players.map((it) => [it.name, say('player', it)])}
            value={player.name}
            onChange={setPicked}
          />
          <Button
            look="primary"
            icon={Check}
            onClick={() => onChoose(player.name)}
          >
            {say('that-is-me')}
          </Button>
        </>
      )}
      {onCancel && (
        <>
          <Button icon={UserX} onClick={() => onChoose(undefined)}>
            {say('not-mine')}
          </Button>
          <Button icon={X} onClick={onCancel}>
            {common('cancel')}
          </Button>
        </>
      )}
    </div>
  );
}

interface Props {
  entries: readonly Entry[];
  onChange(): unknown;
}

export default function WorkOn({ entries, onChange }: Props) {
  const { playsAs: name = '' } = useSettings();
  const [isChanging, setChanging] = useState(false);
  const { games, players } = useMemo(
    () => ({
      games: importsOf(name, entries).length,
      players: playersIn(entries, profile.get().name),
    }),
    [entries, name],
  );
  const isAsking = games === 0 || isChanging;
  const body = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(isAsking);
  // The button that had the focus has just gone.
  useEffect(() => {
    if (
      wasAsking.current !== isAsking &&
      document.activeElement === document.body
    )
      body.current?.querySelector<HTMLElement>('select, a')?.focus();
    wasAsking.current = isAsking;
  }, [isAsking]);
  if (games + players.length === 0) return null;

  async function choose(chosen: string | undefined): Promise<void> {
    await playAs(chosen, entries);
    setChanging(false);
    onChange();
  }

  return (
    <Panel title={say('title')} icon={Lightbulb}>
      <div ref={body} className={styles.stack}>
        {isAsking ? (
          <WhichPlayer
            players={players}
            onChoose={choose}
            onCancel={isChanging ? () => setChanging(false) : undefined}
          />
        ) : (
          <>
            <Strip
              picture={<Initial name={name} />}
              action={
                <IconButton
                  icon={Pencil}
                  label={say('change')}
                  onClick={() => setChanging(true)}
                />
              }
            >
              <p>
                <Marked parts={say('you-are', { name, games })} />
              </p>
            </Strip>
            <LinkButton href={REVIEWING_PATH} look="primary" icon={Search}>
              {say('find')}
            </LinkButton>
          </>
        )}
      </div>
    </Panel>
  );
}
