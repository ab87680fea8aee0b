import say from '#words/club-game';
import { colorOf, isCalledOff } from '../../../../club/match/match.ts';
import { useSignal } from '../../../host/signal.ts';
import { DeadEnd } from '../DeadEnd.tsx';
import { useVisit, useWatch } from '../visit.ts';
import { CalledOff } from './CalledOff.tsx';
import { Playing } from './Playing.tsx';
import { Watching } from './Watching.tsx';

export default function ClubGame({ id }: { id: string }) {
  const { memberId } = useVisit();
  const watch = useWatch(id);
  const { match, denial } = useSignal(watch.sight);
  if (denial) return <DeadEnd title={say('cannot-open')}>{denial}</DeadEnd>;
  if (!match) return null;
  const color = colorOf(match, memberId);
  if (color) return <Playing {...{ watch, match, color }} />;
  return isCalledOff(match) ? (
    <CalledOff match={match} />
  ) : (
    <Watching match={match} now={watch.now} />
  );
}
