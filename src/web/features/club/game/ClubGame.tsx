import { WifiOff } from 'lucide-react';
import say from '#words/club-game';
import { colorOf, isCalledOff } from '../../../../club/match/match.ts';
import { useSignal } from '../../../host/signal.ts';
import { Empty } from '../../../kit/Empty.tsx';
import { DeadEnd } from '../DeadEnd.tsx';
import { useVisit, useWatch } from '../visit.ts';
import { CalledOff } from './CalledOff.tsx';
import { Playing } from './Playing.tsx';
import { useBreak } from './use-break.ts';
import { Watching } from './Watching.tsx';

export default function ClubGame({ id }: { id: string }) {
  const { memberId } = useVisit();
  const watch = useWatch(id);
  const { match, denial } = useSignal(watch.sight);
  const { during } = useBreak(true);
  if (denial) return <DeadEnd title={say('cannot-open')}>{denial}</DeadEnd>;
  if (!match)
    return (
      during && (
        <Empty
          picture={<WifiOff />}
          title={during.headline}
          text={during.text}
          isPage
        />
      )
    );
  const color = colorOf(match, memberId);
  if (color) return <Playing {...{ watch, match, color }} />;
  return isCalledOff(match) ? (
    <CalledOff match={match} />
  ) : (
    <Watching match={match} now={watch.now} />
  );
}
