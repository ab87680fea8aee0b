// What a player can do once the game is over.

import { opposite } from 'adoube/rules';
import { Repeat, Search, Trophy, Users } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/club-game';
import common from '#words/common';
import { noteIn } from '../../../../club/match/match.ts';
import type {
  RemoteState,
  RemoteTable,
} from '../../../../club/remote/table.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { ProofButton } from '../../../game/ArbiterButtons.tsx';
import type { Play } from '../../../game/use-play.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import {
  CLUB_PATH,
  gamePath,
  ownTournamentPath,
  reviewOf,
} from '../../../routes.ts';
import { fetchNow } from '../../../storage/sync.ts';

interface Props {
  table: RemoteTable;
  state: RemoteState;
}

export function RematchButton({ table, state: { match } }: Props) {
  const rematch = noteIn(match, 'rematch');
  if (rematch)
    return (
      <LinkButton href={gamePath(rematch.game)} icon={Repeat}>
        {say('to-rematch')}
      </LinkButton>
    );
  const { name } = match.players[opposite(table.color)];
  const askers = match.notes.flatMap((it) =>
    it.type === 'ask-rematch' ? it.color : [],
  );
  const hasAsked = askers.includes(table.color);
  const isAsked = !hasAsked && askers.length > 0;
  return (
    <Button
      aria-live="polite"
      icon={Repeat}
      look={isAsked ? 'primary' : undefined}
      disabled={hasAsked}
      onClick={() => table.order({ type: 'rematch' })}
    >
      {hasAsked
        ? say('rematch-awaited', { name })
        : isAsked
          ? say('rematch-wanted', { name })
          : say('rematch')}
    </Button>
  );
}

/** A rematch would hold up the next round, so this takes its place. */
function ToTournament({ id }: { id: string }) {
  return (
    <LinkButton href={ownTournamentPath(id)} look="primary" icon={Trophy}>
      {say('to-tournament')}
    </LinkButton>
  );
}

export function AfterButtons({ play, ...props }: Props & { play: Play }) {
  const [, navigate] = useLocation();
  const { game, record, match } = props.state;
  const { tournamentId } = match;
  const { run, trouble } = useRequest();
  const review = () => fetchNow().then(() => navigate(reviewOf(record.id)));
  return (
    <>
      {tournamentId && <ToTournament id={tournamentId} />}
      <Button
        look={tournamentId ? undefined : 'primary'}
        icon={Search}
        onClick={() => run(review)}
      >
        {common('review-game')}
      </Button>
      {!tournamentId && <RematchButton {...props} />}
      <LinkButton href={CLUB_PATH} icon={Users}>
        {say('to-club')}
      </LinkButton>
      <ProofButton {...{ game, play }} />
      <Trouble>{trouble}</Trouble>
    </>
  );
}
