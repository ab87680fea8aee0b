// An invitation, as the one who is invited sees it.

import { opposite } from 'adoube/rules';
import { Swords, X } from 'lucide-react';
import { Redirect, useLocation } from 'wouter';
import say from '#words/lobby';
import type { Invitation as Offer } from '../../../../club/views.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { TermsList } from '../../../club/TermsChoice.tsx';
import { useTermsWords } from '../../../club/use-terms-words.ts';
import { call } from '../../../host/club.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { CLUB_PATH, gamePath, INVITING_PATH } from '../../../routes.ts';
import { DeadEnd } from '../DeadEnd.tsx';
import { Against } from '../Friends.tsx';
import { useInvitation } from '../use-code.ts';

function Terms({ from, terms, color }: Offer) {
  const describe = useTermsWords();
  const theirs = color ?? 'white';
  const hasTimeOdds = !color && terms.timeControl?.black;
  const sentences = [
    color ? say('you-play', { color: opposite(color) }) : say('colors-by-lot'),
    ...describe(terms, { color: theirs, name: from.name }),
    ...(hasTimeOdds ? [say('time-odds')] : []),
  ];
  return <TermsList terms={sentences} />;
}

export default function Invitation() {
  const [, navigate] = useLocation();
  const { code, offer } = useInvitation('readInvite');
  const { run, trouble } = useRequest();

  async function accept(): Promise<void> {
    const { gameId } = await call('acceptInvite', { code });
    navigate(gamePath(gameId), { replace: true });
  }

  if (!offer) return null;
  if (typeof offer === 'string')
    return <DeadEnd title={say('invitation-spent')}>{offer}</DeadEnd>;
  if (offer.isOwn) return <Redirect to={INVITING_PATH} replace />;
  return (
    <Empty
      picture={<Against name={offer.from.name} />}
      title={say('invited-by', offer.from)}
      detail={
        <>
          <Terms {...offer} />
          <Trouble>{trouble}</Trouble>
        </>
      }
      isPage
    >
      <Button look="primary" icon={Swords} onClick={() => run(accept)}>
        {say('accept')}
      </Button>
      <LinkButton href={CLUB_PATH} icon={X}>
        {say('decline')}
      </LinkButton>
    </Empty>
  );
}
