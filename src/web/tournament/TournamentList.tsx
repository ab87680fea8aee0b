import { Plus, Swords, Trophy } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/tournament';
import type { Listed } from '../../club/tournament/listed.ts';
import type { Settings } from '../../club/tournament/tournament.ts';
import { tellDate } from '../../words/dates.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Empty.tsx';
import { Tile, Tiles } from '../kit/Tiles.tsx';
import { SettingsForm } from './SettingsForm.tsx';

interface Props {
  tournaments: readonly Listed[];
  pathOf(id: string): string;
  /** How many the class has. Left out, there is no club. */
  pupils?: number;
  /** Gives its id. */
  create(settings: Settings): Promise<string>;
}

export function TournamentList({ tournaments, pathOf, pupils, create }: Props) {
  const [, navigate] = useLocation();
  const [isMaking, setMaking] = useState(false);
  if (isMaking)
    return (
      <SettingsForm
        isInClub={pupils !== undefined}
        players={pupils ?? 0}
        onSubmit={async (it) => navigate(pathOf(await create(it)))}
      >
        <Button onClick={() => setMaking(false)}>{common('cancel')}</Button>
      </SettingsForm>
    );

  const make = (
    <Button look="primary" icon={Plus} onClick={() => setMaking(true)}>
      {say('new')}
    </Button>
  );
  if (tournaments.length === 0)
    return (
      <Empty picture={<Trophy />} {...say('none-yet')}>
        {make}
      </Empty>
    );
  return (
    <>
      <div>{make}</div>
      <Tiles>
        {tournaments.map((it) => (
          <Tile
            key={it.id}
            href={pathOf(it.id)}
            title={it.name}
            note={say('how-far', it)}
            picture={it.isFinished ? <Trophy /> : <Swords />}
          >
            <small>{tellDate(it.at, 'moment')}</small>
          </Tile>
        ))}
      </Tiles>
    </>
  );
}
