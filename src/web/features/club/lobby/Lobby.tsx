import { ArrowRight, Binoculars, Play, Send, Ticket } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';
import { useLocation } from 'wouter';
import say from '#words/lobby';
import { CODE_LENGTHS, tidyCode } from '../../../../club/codes.ts';
import type { Header } from '../../../../club/match/match.ts';
import type { Lobby as View } from '../../../../club/views.ts';
import { FieldForm } from '../../../club/FieldForm.tsx';
import { Trouble } from '../../../club/Request.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { call } from '../../../host/club.ts';
import { Banner } from '../../../kit/Banner.tsx';
import { LinkButton } from '../../../kit/Button.tsx';
import { Initial, Pair } from '../../../kit/Initial.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Tile, TileGroup } from '../../../kit/Tiles.tsx';
import {
  gamePath,
  INVITING_PATH,
  invitePath,
  SEEKING_PATH,
} from '../../../routes.ts';
import { syncQuietly } from '../../../storage/sync.ts';
import { DepartureFlags } from '../class/Departures.tsx';
import { colleaguePath } from '../class/section.ts';
import { NewClass, Teaching } from '../class/Teaching.tsx';
import { Against, Friends } from '../Friends.tsx';
import { useLeadOn } from '../summons/answers.ts';
import { Account, Greeting } from './Account.tsx';

const PupilPanel = lazy(() => import('../class/PupilPanel.tsx'));

interface Props {
  lobby: View;
}

function GameInPlay({ game, lobby }: Props & { game: Header }) {
  const { white, black } = game.players;
  const { name } = white.id === lobby.me.id ? black : white;
  return (
    <Banner picture={<Against name={name} />} title={say('game-is-on')}>
      <LinkButton href={gamePath(game.id)} look="primary" icon={Play}>
        {say('go-to-game', { name })}
      </LinkButton>
    </Banner>
  );
}

/** The ways to a game. They lead the page unless a game or a class does. */
function Meeting({ lobby: { invite, playing, teaching, pupilOf } }: Props) {
  const inviting = say(invite ? 'show-invitation' : 'invite');
  const seeking = say(pupilOf ? 'seek-classmate' : 'seek');
  if (!pupilOf && playing.length + teaching.length === 0)
    return (
      <Banner picture={<Friends />} {...say('who-to-play')}>
        <LinkButton href={INVITING_PATH} look="primary" icon={Send}>
          {inviting}
        </LinkButton>
        <LinkButton href={SEEKING_PATH} icon={Binoculars}>
          {seeking}
        </LinkButton>
      </Banner>
    );
  return (
    <TileGroup title={say('play')}>
      <Tile href={INVITING_PATH} picture={<Send />} title={inviting} />
      <Tile href={SEEKING_PATH} picture={<Binoculars />} title={seeking} />
    </TileGroup>
  );
}

function FriendsCode() {
  const [, navigate] = useLocation();
  async function enter(text: string): Promise<void> {
    const code = tidyCode(text);
    const isToTeach = code.length === CODE_LENGTHS.colleague;
    await call(isToTeach ? 'readTeacherInvite' : 'readInvite', { code });
    navigate((isToTeach ? colleaguePath : invitePath)(code));
  }
  return (
    <Panel title={say('are-you-invited')} icon={Ticket}>
      <FieldForm
        label={say('friends-code')}
        action={say('go')}
        icon={ArrowRight}
        isCode
        onSubmit={enter}
      />
    </Panel>
  );
}

function Watchable({ games }: { games: readonly Header[] }) {
  const summary = games.length > 0 ? say('games-on') : say('no-games-on');
  return (
    <TileGroup title={say('watch')} summary={summary}>
      {games.map(({ id, players: { white, black } }) => (
        <Tile
          key={id}
          href={gamePath(id)}
          picture={
            <Pair>
              <Initial name={white.name} />
              <Initial name={black.name} />
            </Pair>
          }
          title={say('players', { white, black })}
        />
      ))}
    </TileGroup>
  );
}

export default function Lobby() {
  const { answer: lobby, error, refresh } = useAnswer('lobby', {});
  useLeadOn();
  useEffect(syncQuietly, []);
  return (
    <Sheet title={say('title')} isWide>
      <Greeting lobby={lobby} />
      <Trouble>{error?.message}</Trouble>
      {lobby && (
        <>
          {lobby.playing.map((game) => (
            <GameInPlay key={game.id} {...{ game, lobby }} />
          ))}
          <Suspense>
            {lobby.pupilOf && <PupilPanel {...lobby.pupilOf} />}
          </Suspense>
          <DepartureFlags lobby={lobby} />
          {lobby.teaching.length > 0 && <Teaching classes={lobby.teaching} />}
          <Meeting lobby={lobby} />
          <FriendsCode />
          <Watchable games={lobby.watchable} />
          {(!lobby.pupilOf || lobby.teaching.length > 0) && (
            <NewClass isFirst={lobby.teaching.length === 0} />
          )}
          <Account {...{ lobby, refresh }} />
        </>
      )}
    </Sheet>
  );
}
