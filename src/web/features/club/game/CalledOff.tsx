import type { Color } from 'adoube/rules';
import type { ReactNode } from 'react';
import say from '#words/club-game';
import { type Match, noteIn } from '../../../../club/match/match.ts';
import { sentences } from '../../../../words/sentences.ts';
import { useShowsRatings } from '../../../storage/use-settings.ts';
import { DeadEnd } from '../DeadEnd.tsx';

export function CalledOff(props: {
  match: Match;
  you?: Color;
  children?: ReactNode;
}) {
  const { match, you } = props;
  const showsRatings = useShowsRatings();
  const by = noteIn(match, 'abort')?.color;
  const why = by
    ? say('called-off-by', { by, you, name: match.players[by].name })
    : say('called-off-by-club');
  return (
    <DeadEnd title={say('called-off')} more={props.children}>
      {sentences(
        why,
        match.isPaired && you && say('teacher-decides'),
        showsRatings && say('no-rating-changes'),
      )}
    </DeadEnd>
  );
}
