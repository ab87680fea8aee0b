import { ArrowLeft, Check, KeyRound, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import say from '#words/club';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { CLUB_PATH } from '../../../routes.ts';
import { keepMembership, membership } from '../../../storage/membership.ts';
import { RecoveryCode } from './RecoveryCode.tsx';

/** It has no socket: the old token ends before the new one has arrived. */
export function NewCode() {
  const [code, setCode] = useState('');
  const { run, trouble } = useRequest();

  async function replace(): Promise<void> {
    const { id, token, code } = await call('newCode', {});
    keepMembership({ id, token, pulled: membership.get()?.pulled ?? 0 });
    setCode(code);
  }

  if (code)
    return (
      <RecoveryCode title={say('new-code')} code={code}>
        <LinkButton href={CLUB_PATH} look="primary" icon={Check}>
          {say('written-down')}
        </LinkButton>
      </RecoveryCode>
    );
  return (
    <Empty
      picture={<KeyRound />}
      title={say('new-code')}
      text={say('new-code-warning')}
      detail={<Trouble>{trouble}</Trouble>}
      isPage
    >
      <Button look="primary" icon={RefreshCw} onClick={() => run(replace)}>
        {say('make-code')}
      </Button>
      <LinkButton href={CLUB_PATH} icon={ArrowLeft}>
        {say('keep-code')}
      </LinkButton>
    </Empty>
  );
}
