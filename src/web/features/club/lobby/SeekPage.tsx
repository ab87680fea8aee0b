// Asking for anyone near one's own rating.

import { parseTimeControl } from 'adoube/rules';
import { ArrowLeft, Binoculars, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Redirect } from 'wouter';
import say from '#words/lobby';
import { describeClock } from '../../../../club/match/wording.ts';
import type { Seeking } from '../../../../club/views.ts';
import { sentences } from '../../../../words/sentences.ts';
import { Trouble } from '../../../club/Request.tsx';
import { type ClubError, call } from '../../../host/club.ts';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Choices } from '../../../kit/Choices.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { CLUB_PATH, gamePath } from '../../../routes.ts';
import { useIsYoung, useShowsRatings } from '../../../storage/use-settings.ts';
import { Against } from '../Friends.tsx';
import { useLeadOn } from '../summons/answers.ts';

/** Few, since only those who choose the same one meet. */
const PACES = [
  { value: '900+10', id: 'fifteen-plus-ten' },
  { value: '300+3', id: 'five-plus-three' },
  { value: '-', id: 'no-clock' },
] as const;

type Pace = (typeof PACES)[number]['value'];

const ASK_MS = 2000;

/** Searches for as long as it is on the screen. */
function Search({
  pace,
  onEnd,
}: {
  pace: Pace;
  /** With no reason, the member has stopped it. */
  onEnd(why: string): void;
}) {
  const [found, setFound] = useState<Seeking>();
  const showsRatings = useShowsRatings();
  useLeadOn();
  useEffect(() => {
    const timeControl = parseTimeControl(pace);
    // A lost connection is waited out: the page says so already.
    const fail = (error: ClubError) =>
      error.kind === 'unavailable' || onEnd(error.message);
    const begun = call('seek', { timeControl }).then(setFound, (error) =>
      onEnd(error.message),
    );
    const timer = setInterval(
      () => call('keepSeeking', {}).then(setFound, fail),
      ASK_MS,
    );
    return () => {
      clearInterval(timer);
      begun.then(() => call('stopWaiting', {})).catch(() => undefined);
    };
  }, [pace, onEnd]);

  if (found?.gameId) return <Redirect to={gamePath(found.gameId)} replace />;
  return (
    <Empty
      picture={<Against />}
      title={say('seek')}
      text={
        <span role="status">
          {say('looking')} {describeClock(parseTimeControl(pace))}
        </span>
      }
      detail={<Note>{found && showsRatings && say('range', found)}</Note>}
      isPage
    >
      <Button icon={X} onClick={() => onEnd('')}>
        {say('stop-looking')}
      </Button>
    </Empty>
  );
}

export default function SeekPage() {
  const [pace, setPace] = useState<Pace>('900+10');
  /** Nothing while the search is on; else why it ended, if it failed. */
  const [ended, setEnded] = useState<string | undefined>('');
  const isYoung = useIsYoung();
  if (ended === undefined) return <Search pace={pace} onEnd={setEnded} />;
  return (
    <Sheet title={say('seek')}>
      <Strip picture={<Against />}>
        {sentences(say('seek-note'), !isYoung && say('seek-is-rated'))}
      </Strip>
      <Choices
        legend={say('clock')}
        choices={PACES.map(({ value, id }) => ({ value, ...say(id) }))}
        value={pace}
        onChange={setPace}
      />
      <Trouble>{ended}</Trouble>
      <ButtonRow>
        <Button
          look="primary"
          icon={Binoculars}
          onClick={() => setEnded(undefined)}
        >
          {say('find')}
        </Button>
        <LinkButton href={CLUB_PATH} icon={ArrowLeft}>
          {say('to-club')}
        </LinkButton>
      </ButtonRow>
    </Sheet>
  );
}
