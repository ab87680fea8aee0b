import { Hourglass } from 'lucide-react';
import say from '#words/wall';
import { pointsInWords } from '../../../club/class/round.ts';
import { type Honour, honoursOf } from '../../../club/tournament/honours.ts';
import {
  isFinished,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { WhoFor } from '../../club/WhoFor.tsx';
import { Badge } from '../../kit/art/Badge.tsx';
import { Choices } from '../../kit/Choices.tsx';
import { Desk } from '../../kit/Desk.tsx';
import { Strip } from '../../kit/Strip.tsx';
import { useChosen, useQueryValue } from '../../kit/use-query.ts';
import { type Award, Certificate } from '../../teach/Certificate.tsx';
import type { HostProps } from '../host.ts';

function awardOf(tournament: Tournament, honour: Honour): Award {
  const { place, games } = honour;
  const rounds = startedRounds(tournament);
  const points = pointsInWords(honour.points);
  return {
    heading: tournament.name,
    kicker: say('kicker'),
    medal: <Badge stage={place ? 'tournament' : 'first-game'} isEarned />,
    title: say(honour.isShared ? 'shared-place' : 'own-place', { place }),
    text: sentences(
      honour.points > 0
        ? say('scored', { points, count: Math.ceil(honour.points) })
        : games > 0 && say('played', { games }),
      !isFinished(tournament) && say('so-far', { number: rounds.length }),
      say(place ? 'congratulations' : 'thanks'),
    ),
    at: rounds.at(-1)?.startedAt ?? 0,
  };
}

export default function Certificates({ host }: HostProps) {
  const { tournament } = host;
  const [asked, choose] = useQueryValue('for');
  const whom = asked === 'places' ? 'places' : 'all';
  const all = honoursOf(tournament);
  const entitled = { all, places: all.filter(({ place }) => place) };
  const { chosen } = useChosen(entitled[whom]);
  return (
    <Desk
      title={say('certificates')}
      about={say('certificates-about', { count: chosen.length })}
      back={{ href: `${host.path}/standings`, label: say('back') }}
      isPending={chosen.length === 0}
      options={
        <>
          {!isFinished(tournament) && (
            <Strip picture={<Hourglass />} isUrgent>
              {say(all.length > 0 ? 'not-finished' : 'no-round-yet')}
            </Strip>
          )}
          <Choices
            legend={say('for-whom')}
            choices={(['all', 'places'] as const).map((value) => ({
              value,
              ...say(`for-${value}`, { count: entitled[value].length }),
            }))}
            value={whom}
            onChange={choose}
          />
          <WhoFor pupils={entitled[whom]} />
        </>
      }
    >
      {chosen.map((it) => (
        <Certificate
          key={it.id}
          name={it.name}
          award={awardOf(tournament, it)}
        />
      ))}
    </Desk>
  );
}
