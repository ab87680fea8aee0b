// Making an invitation, and waiting for it to be taken.

import { opposite } from 'adoube/rules';
import { Hourglass, Send, X } from 'lucide-react';
import { type FormEvent, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/lobby';
import { INVITE_MS } from '../../../../club/limits.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import {
  FRIENDLY_TERMS,
  TermsFold,
  termsOf,
} from '../../../club/TermsChoice.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { type ChosenColor, ColorChoice } from '../../../game/ColorChoice.tsx';
import { type Odds, OddsChoice } from '../../../game/OddsChoice.tsx';
import { call } from '../../../host/club.ts';
import { Button } from '../../../kit/Button.tsx';
import { CopyField } from '../../../kit/CopyField.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { CLUB_PATH, invitePath } from '../../../routes.ts';
import styles from '../Club.module.css';
import { Code } from '../entrance/Code.tsx';
import { QrCode } from '../QrCode.tsx';
import { useLeadOn } from '../summons/answers.ts';
import { useVisit } from '../visit.ts';

/** How soon an invitation that has run out leaves the screen. */
const LOOK_MS = 60_000;

function InviteForm({ onMade }: { onMade(): Promise<void> }) {
  const [chosen, setChosen] = useState(FRIENDLY_TERMS);
  const [side, setSide] = useState<ChosenColor>('lots');
  const [odds, setOdds] = useState<Odds>();
  const { run, trouble } = useRequest();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const color = side === 'lots' ? undefined : side;
    const mine = color ?? 'white';
    const giver = odds?.giver === 'me' ? mine : opposite(mine);
    const terms = { ...termsOf(chosen), odds: odds && { ...odds, giver } };
    void run(() => call('invite', { terms, color }).then(onMade));
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <ColorChoice value={side} onChange={setSide} />
      <TermsFold form={chosen} onChange={setChosen}>
        <OddsChoice odds={odds} onChange={setOdds} />
      </TermsFold>
      <div className={styles.send}>
        <Trouble>{trouble}</Trouble>
        <Button type="submit" look="primary" icon={Send}>
          {say('make-invitation')}
        </Button>
      </div>
    </form>
  );
}

function Waiting({ code, onLook }: { code: string; onLook(): void }) {
  const [, navigate] = useLocation();
  const address = useVisit().addressOf(invitePath(code));
  const { run, trouble } = useRequest();
  const withdraw = () =>
    call('stopWaiting', {}).then(() => navigate(CLUB_PATH));
  useEffect(() => {
    const timer = setInterval(onLook, LOOK_MS);
    return () => clearInterval(timer);
  }, [onLook]);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <Panel title={say('waiting')} icon={Hourglass}>
        <p role="status">{say('how-to-accept')}</p>
        <div className={styles.shared}>
          <Code code={code} />
          <QrCode text={address} label={say('invitation-picture')} />
        </div>
        <CopyField label={say('invitation-link')} text={address} />
        <Note>{say('invitation-lasts', { minutes: INVITE_MS / 60_000 })}</Note>
      </Panel>
      <Trouble>{trouble}</Trouble>
      <Button icon={X} onClick={() => run(withdraw)}>
        {say('cancel-invitation')}
      </Button>
    </>
  );
}

export default function InvitePage() {
  const { answer: lobby, error, refresh } = useAnswer('lobby', {});
  useLeadOn(!!lobby?.invite);
  return (
    <Sheet title={say('invite')}>
      <Trouble>{error?.message}</Trouble>
      {lobby?.invite ? (
        <Waiting code={lobby.invite.code} onLook={refresh} />
      ) : (
        lobby && <InviteForm onMade={refresh} />
      )}
    </Sheet>
  );
}
