// What a player can do once the game is over.

import { Search, Trophy, Users } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/club-game';
import common from '#words/common';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { ProofButton } from '../../../game/ArbiterButtons.tsx';
import type { Play } from '../../../game/use-play.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { CLUB_PATH, pupilTournamentPath, reviewOf } from '../../../routes.ts';
import { fetchNow } from '../../../storage/sync.ts';
import { type Props, Rematch } from './Rematch.tsx';

/** In a tournament there is no rematch, which would hold up the next round. */
export function AfterButtons({ play, ...props }: Props & { play: Play }) {
  const [, navigate] = useLocation();
  const { game, record, match } = props.state;
  const { tournamentId } = match;
  const { run, trouble } = useRequest();
  const review = () => fetchNow().then(() => navigate(reviewOf(record.id)));
  return (
    <>
      {tournamentId && (
        <LinkButton
          href={pupilTournamentPath(tournamentId)}
          look="primary"
          icon={Trophy}
        >
          {say('to-tournament')}
        </LinkButton>
      )}
      {game.plies.length > 0 && (
        <Button
          look={tournamentId ? undefined : 'primary'}
          icon={Search}
          onClick={() => run(review)}
        >
          {common('review-game')}
        </Button>
      )}
      {!tournamentId && <Rematch {...props} />}
      <LinkButton href={CLUB_PATH} icon={Users}>
        {say('to-club')}
      </LinkButton>
      <ProofButton {...{ game, play }} />
      <Trouble>{trouble}</Trouble>
    </>
  );
}
