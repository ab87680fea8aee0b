import { ArrowLeft, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/teach';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { ownSetPath } from '../../routes.ts';

interface Props {
  setId: string;
  title: string;
  text: string;
  /** Another way on. */
  children?: ReactNode;
}

/** An exercise that cannot be opened, and the way back to its set. */
export function NotInSet({ setId, children, ...words }: Props) {
  return (
    <Empty picture={<Signpost />} {...words} isPage>
      {children}
      <LinkButton href={ownSetPath(setId)} icon={ArrowLeft}>
        {say('back-to-set')}
      </LinkButton>
    </Empty>
  );
}
