import { Eye, Swords, Undo2, Users } from 'lucide-react';
import { useEffect } from 'react';
import { useLocation, useSearch } from 'wouter';
import say from '#words/tournament';
import { describeRules } from '../../../club/match/wording.ts';
import { roundCountOf } from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { ConfirmButton } from '../../club/Confirm.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { focusPage } from '../../kit/focus-page.ts';
import { Note } from '../../kit/Note.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { type HostProps, type RoundProps, roundPath } from '../host.ts';
import { NextStep } from '../NextStep.tsx';
import { WallLinks } from '../wall/WallLinks.tsx';
import { Draft } from './Draft.tsx';
import { NextRound } from './NextRound.tsx';
import { Results } from './Results.tsx';
import styles from './Rounds.module.css';

function RoundPicker({ host, number }: RoundProps) {
  const { rounds } = host.tournament;
  const [, navigate] = useLocation();
  const show = (it: number) =>
    navigate(roundPath(host, it < rounds.length ? it : undefined), {
      replace: true,
    });
  return (
    <select
      className={styles.picker}
      aria-label={say('show-round')}
      value={number}
      onChange={({ target }) => show(Number(target.value))}
    >
      {rounds
        .map((_, i) => i + 1)
        .map((number) => (
          <option key={number} value={number}>
            {say('round', { number })}
          </option>
        ))}
    </select>
  );
}

function turnTo(): void {
  if (document.activeElement === document.body) focusPage();
  scrollTo(0, 0);
}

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
  const asked = Number(new URLSearchParams(useSearch()).get('number'));
  const last = rounds.length;
  const number = rounds[asked - 1] ? asked : last;
  const round = rounds[number - 1];
  const isDraft = round?.startedAt === null;
  useEffect(turnTo, [number, isDraft]);
  if (!round) return <NoRound host={host} />;
  const shown = { host, round, number };
  const title = say('round-of', { number, of: roundCountOf(host.tournament) });

  return (
    <>
      <WallLinks host={host} chart="boards" round={number}>
        {last > 1 && <RoundPicker {...shown} />}
        {host.club && round.boards.some(({ gameId }) => gameId) && (
          <LinkButton href={host.club.boardsPath} icon={Eye}>
            {say('watch-all')}
          </LinkButton>
        )}
      </WallLinks>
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
