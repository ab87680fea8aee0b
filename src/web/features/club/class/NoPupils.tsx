import { UserPlus, Users } from 'lucide-react';
import say from '#words/class';
import { LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { sectionPath } from './section.ts';

export function NoPupils(props: { classId: string; children: string }) {
  return (
    <Empty picture={<Users />} title={say('no-pupils')} text={props.children}>
      <LinkButton
        href={sectionPath(props.classId, 'pupils')}
        look="primary"
        icon={UserPlus}
      >
        {say('add-pupils')}
      </LinkButton>
    </Empty>
  );
}
