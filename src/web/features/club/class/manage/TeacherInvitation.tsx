// An invitation to teach a class, as the colleague sees it.
import { GraduationCap, X } from 'lucide-react';
import { Redirect, useLocation } from 'wouter';
import say from '#words/class-manage';
import { Trouble, useRequest } from '../../../../club/Request.tsx';
import { call } from '../../../../host/club.ts';
import { Button, LinkButton } from '../../../../kit/Button.tsx';
import { Empty } from '../../../../kit/Empty.tsx';
import { Initial } from '../../../../kit/Initial.tsx';
import { CLUB_PATH, classPath } from '../../../../routes.ts';
import { DeadEnd } from '../../DeadEnd.tsx';
import { useInvitation } from '../../use-code.ts';

export default function TeacherInvitation() {
  const [, navigate] = useLocation();
  const { code, offer } = useInvitation('readTeacherInvite');
  const { run, trouble } = useRequest();

  async function accept(): Promise<void> {
    const { classId } = await call('acceptTeacherInvite', { code });
    navigate(classPath(classId), { replace: true });
  }

  if (!offer) return null;
  if (typeof offer === 'string')
    return <DeadEnd title={say('invitation-spent')}>{offer}</DeadEnd>;
  if (offer.isTeacher) return <Redirect to={classPath(offer.id)} replace />;
  return (
    <Empty
      picture={<Initial name={offer.owner} />}
      {...say('invited', offer)}
      detail={<Trouble>{trouble}</Trouble>}
      isPage
    >
      <Button look="primary" icon={GraduationCap} onClick={() => run(accept)}>
        {say('accept')}
      </Button>
      <LinkButton href={CLUB_PATH} icon={X}>
        {say('decline')}
      </LinkButton>
    </Empty>
  );
}
