// A member's own game, on the usual play screen.

import type { Color } from 'adoube/rules';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import say from '#words/club-game';
import {
  haveBothMoved,
  isCalledOff,
  isOver,
  type Match,
  mayCallOff,
  noteIn,
} from '../../../../club/match/match.ts';
import { RemoteTable } from '../../../../club/remote/table.ts';
import type { Watch } from '../../../../club/remote/watch.ts';
import { useTermsWords } from '../../../club/use-terms-words.ts';
import { GameScreen } from '../../../game/GameScreen.tsx';
import { useSignal } from '../../../host/signal.ts';
import { Button } from '../../../kit/Button.tsx';
import { Note } from '../../../kit/Note.tsx';
import { CLUB_PATH } from '../../../routes.ts';
import { randomId } from '../../../storage/database.ts';
import { profile } from '../../../storage/profile.ts';
import { syncQuietly } from '../../../storage/sync.ts';
import { useShowsRatings } from '../../../storage/use-settings.ts';
import { useLeadOn } from '../summons/answers.ts';
import { CalledOff } from './CalledOff.tsx';
import { clubRemark } from './club-remarks.tsx';
import { Rematch } from './Rematch.tsx';
import { Phrases, Said } from './Talk.tsx';
import { useAbsence } from './use-absence.ts';
import { useBreak } from './use-break.ts';

interface Props {
  watch: Watch;
  match: Match;
  color: Color;
}

/** Brings the game home, and leads on to a rematch or the next round. */
function Afterwards() {
  useLeadOn();
  useEffect(syncQuietly, []);
  return null;
}

function RatingNews({ match, color }: Omit<Props, 'watch'>) {
  const hidesRatings = !useShowsRatings();
  const [before, after] = [
    match.players[color].rating,
    noteIn(match, 'rated')?.ratings[color],
  ];
  if (after === undefined || hidesRatings) return null;
  return (
    <p>
      {say(before === after ? 'rating-stays' : 'rating-changed', {
        before,
        after,
      })}
    </p>
  );
}

/** A pupil should never wonder whether a game counts for their round. */
function Stakes({ match }: Pick<Props, 'match'>) {
  const isPupil = !!useSignal(profile).member?.className;
  if (match.isPaired && !match.tournamentId && isOver(match))
    return <Note>{say('rematch-is-friendly')}</Note>;
  if (!isPupil || isOver(match)) return null;
  return <Note>{say(match.isPaired ? 'counts' : 'is-friendly')}</Note>;
}

export function Playing({ watch, match: first, color }: Props) {
  const [table] = useState(
    () => new RemoteTable(watch, first, color, randomId),
  );
  useEffect(() => table.open(), [table]);
  const state = useSignal(table.state);
  const { match, committed } = state;
  const absence = useAbsence(state.opponentLeftAt, watch.link.now());
  const pause = useBreak(!!match.game.clock?.running);
  const describe = useTermsWords();
  const isAtStart = !haveBothMoved(match) && !isOver(match);

  const news = (
    <>
      <Said match={match} you={color} />
      <RatingNews {...{ match, color }} />
      <Stakes match={match} />
    </>
  );
  const callOff = (
    <Button icon={X} onClick={() => table.order({ type: 'abort' })}>
      {say('call-off')}
    </Button>
  );
  return (
    <>
      {isOver(committed) && <Afterwards />}
      {isCalledOff(committed) ? (
        <CalledOff match={match} you={color}>
          {!match.isPaired && <Rematch {...{ table, state }} />}
        </CalledOff>
      ) : (
        <GameScreen
          {...{ table, state, news }}
          amend={(usual, play) =>
            clubRemark({ table, state, play, absence, pause }, usual)
          }
          wayOut={mayCallOff(match) && callOff}
          talk={
            <>
              {isAtStart && <Note>{describe(match.terms).join(' ')}</Note>}
              <Phrases
                onSay={(phrase) => table.order({ type: 'say', phrase })}
              />
            </>
          }
          link={<Link href={CLUB_PATH}>{say('club')}</Link>}
        />
      )}
    </>
  );
}
