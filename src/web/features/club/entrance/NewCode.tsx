// A recovery code is kept on this device until it has been written down.
import { ArrowLeft, Check, KeyRound, RefreshCw } from 'lucide-react';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import say from '#words/club';
import common from '#words/common';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { CLUB_PATH, NEW_CODE_PATH } from '../../../routes.ts';
import { randomId } from '../../../storage/database.ts';
import { amendMembership, membership } from '../../../storage/membership.ts';
import { Code } from './Code.tsx';

export function RecoveryCode({ code }: { code: string }) {
  const [path, navigate] = useLocation();
  const isRenewed = path === NEW_CODE_PATH;
  function goOn(): void {
    if (isRenewed) navigate(CLUB_PATH, { replace: true });
    amendMembership({ recovery: undefined });
  }
  return (
    <Empty
      picture={<KeyRound />}
      title={say(isRenewed ? 'new-code' : 'recovery-code')}
      text={say('write-down')}
      detail={<Code code={code} />}
      isPage
    >
      <Button look="primary" icon={Check} onClick={goOn}>
        {say('written-down')}
      </Button>
    </Empty>
  );
}

/** The old code may have ended already, so this page asks until it is answered. */
export function Renewal({ nonce }: { nonce: string }) {
  const { run, trouble } = useRequest();
  const ask = () =>
    run(async () => {
      const { code } = await call('renewCode', { nonce });
      if (membership.get()?.renewal === nonce)
        amendMembership({
          recovery: code,
          renewal: undefined,
          card: undefined,
        });
    });
  useEffect(() => void ask(), [nonce]);
  return (
    <Empty
      picture={<KeyRound />}
      title={say('new-code')}
      detail={<Trouble>{trouble}</Trouble>}
      isPage
    >
      {trouble && (
        <Button look="primary" icon={RefreshCw} onClick={ask}>
          {common('try-again')}
        </Button>
      )}
    </Empty>
  );
}

export function NewCode() {
  return (
    <Empty
      picture={<KeyRound />}
      title={say('new-code')}
      text={say('new-code-warning')}
      isPage
    >
      <Button
        look="primary"
        icon={RefreshCw}
        onClick={() => amendMembership({ renewal: randomId() })}
      >
        {say('make-code')}
      </Button>
      <LinkButton href={CLUB_PATH} icon={ArrowLeft}>
        {say('keep-code')}
      </LinkButton>
    </Empty>
  );
}
