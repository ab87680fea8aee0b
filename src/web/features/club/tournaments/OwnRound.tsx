import { Medal, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/pupil-tournament';
import type { OwnTournament } from '../../../../club/views.ts';
import { sentences } from '../../../../words/sentences.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Initial } from '../../../kit/Initial.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { pupilTournamentPath } from '../../../routes.ts';

interface Props extends Pick<OwnTournament, 'own' | 'isFinished'> {
  heading?: ReactNode;
  action?: ReactNode;
}

/** Whom a pupil plays in the latest round, or what it came to. */
export function OwnRound({ own, isFinished, heading, action }: Props) {
  return (
    <Strip
      picture={'name' in own ? <Initial name={own.name} /> : <Medal />}
      isUrgent={own.kind === 'on-wood'}
      action={action}
    >
      {heading}
      <p role="status">
        {sentences(say.about(own), isFinished && say('finished'))}
      </p>
    </Strip>
  );
}

/** In the lobby. */
export function OwnTournamentStrip({ id, name, ...props }: OwnTournament) {
  const action = props.own.round > 0 && (
    <LinkButton href={pupilTournamentPath(id)} icon={Trophy}>
      {say(props.isFinished ? 'final-standings' : 'standings')}
    </LinkButton>
  );
  return <OwnRound heading={<h3>{name}</h3>} {...props} action={action} />;
}
