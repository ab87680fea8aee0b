import { Signpost, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/club';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { CLUB_PATH } from '../../routes.ts';

/** Why there is nothing more here, with the way back to the lobby. */
export function DeadEnd(props: {
  title: string;
  children: string;
  more?: ReactNode;
}) {
  return (
    <Empty
      picture={<Signpost />}
      title={props.title}
      text={<span role="status">{props.children}</span>}
      isPage
    >
      <LinkButton href={CLUB_PATH} look="primary" icon={Users}>
        {say('to-club')}
      </LinkButton>
      {props.more}
    </Empty>
  );
}
