import { Eye, Swords, Undo2, Users } from 'lucide-react';
import { useLocation, useSearch } from 'wouter';
import say from '#words/tournament';
import { describeRules } from '../../../club/match/wording.ts';
import {
  awaitedIn,
  type Round,
  roundCountOf,
} from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { ConfirmButton } from '../../club/Confirm.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { Note } from '../../kit/Note.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { type HostProps, roundPath } from '../host.ts';
import { NextStep } from '../NextStep.tsx';
import { WallLinks } from '../wall/WallLinks.tsx';
import { Draft } from './Draft.tsx';
import { NextRound } from './NextRound.tsx';
import { Results } from './Results.tsx';

const labelOf = (round: Round, number: number) =>
  say('round-option', {
    number,
    awaited: round.startedAt === null ? 0 : awaitedIn(round),
  });

function NoRound({ host }: HostProps) {
  const hasPlayers = host.tournament.players.length > 1;
  return (
    <>
      <Empty picture={<Swords />} {...say('no-round', { hasPlayers })}>
        {!hasPlayers && (
          <LinkButton href={`${host.path}/players`} look="primary" icon={Users}>
            {say('add-players')}
          </LinkButton>
        )}
      </Empty>
      {hasPlayers && <NextRound host={host} />}
    </>
  );
}

export function Rounds({ host }: HostProps) {
  const { rounds, terms } = host.tournament;
  const [, navigate] = useLocation();
  const asked = Number(new URLSearchParams(useSearch()).get('number'));
  const last = rounds.length;
  const number = rounds[asked - 1] ? asked : last;
  const round = rounds[number - 1];
  if (!round) return <NoRound host={host} />;
  const isDraft = round.startedAt === null;
  const shown = { host, round, number };
  const title = say('round-of', { number, of: roundCountOf(host.tournament) });
  const picker = last > 1 && (
    <Menu
      label={say('show-round')}
      options={rounds.map((it, i) => [`${i + 1}`, labelOf(it, i + 1)])}
      value={`${number}`}
      onChange={(it) =>
        navigate(roundPath(host, +it < last ? +it : undefined), {
          replace: true,
        })
      }
    />
  );

  return (
    <>
      <WallLinks host={host} chart="boards" round={number}>
        {host.club && round.boards.some(({ isLive }) => isLive) && (
          <LinkButton href={host.club.boardsPath} icon={Eye}>
            {say('watch-all')}
          </LinkButton>
        )}
      </WallLinks>
      {picker}
      {isDraft ? (
        <Draft key={number} {...shown} title={title} />
      ) : (
        <Panel key={number} title={title} icon={Swords}>
          <Results {...shown} />
        </Panel>
      )}
      {!isDraft && number === last && <NextRound host={host} />}
      {number < last && (
        <NextStep>
          <LinkButton href={roundPath(host)} look="primary" icon={Swords}>
            {say('to-round', { number: last })}
          </LinkButton>
        </NextStep>
      )}
      <Note>{sentences(...describeRules(terms))}</Note>
      {number === last && (
        <div key={`back-${number}`}>
          <ConfirmButton
            {...say('take-back', { number, isDraft, isInClub: !!host.club })}
            icon={Undo2}
            work={() => host.change({ type: 'unpair', round: number })}
          />
        </div>
      )}
    </>
  );
}
