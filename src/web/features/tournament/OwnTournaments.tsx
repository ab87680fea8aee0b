// Tournaments on wooden boards, which need no club.
import { ArrowLeft, FileWarning, Trash2 } from 'lucide-react';
import { Route, Switch } from 'wouter';
import say from '#words/own-tournaments';
import { listed } from '../../../club/tournament/listed.ts';
import { ConfirmButton } from '../../club/Confirm.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { Note } from '../../kit/Note.tsx';
import { OfflineNote } from '../../kit/OfflineNote.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Strip } from '../../kit/Strip.tsx';
import { TOURNAMENTS_PATH } from '../../routes.ts';
import {
  changeTournament,
  createTournament,
  deleteTournament,
  useTournaments,
} from '../../storage/tournaments.ts';
import type { TournamentHost } from '../../tournament/host.ts';
import { TournamentList } from '../../tournament/TournamentList.tsx';
import TournamentPage from '../../tournament/TournamentPage.tsx';

const pathOf = (id: string) => `${TOURNAMENTS_PATH}/${id}`;

function Unreadable({ id, cause }: { id: string; cause: 'newer' | 'damaged' }) {
  const remove = cause === 'damaged' && (
    <ConfirmButton
      {...say('delete-damaged')}
      icon={Trash2}
      work={() => deleteTournament(id)}
    />
  );
  return (
    <Strip picture={<FileWarning />} action={remove}>
      <b>{say('unreadable')}</b>
      <small>{say(cause)}</small>
    </Strip>
  );
}

function List() {
  const all = [...useTournaments()];
  const tournaments = all
    .flatMap(([, it]) =>
      typeof it === 'string' ? [] : listed(it.tournament, it.id, it.at),
    )
    .sort((a, b) => b.at - a.at);
  return (
    <Sheet title={say('title')} isWide>
      <StorageWarning />
      <TournamentList {...{ tournaments, pathOf }} create={createTournament} />
      {all.map(
        ([id, it]) =>
          typeof it === 'string' && <Unreadable key={id} id={id} cause={it} />,
      )}
      <Note>{say('kept-here')}</Note>
      <Note>
        <OfflineNote isShort />
      </Note>
    </Sheet>
  );
}

function One({ id, section }: { id: string; section?: string }) {
  const kept = useTournaments().get(id) ?? 'missing';
  if (typeof kept === 'string')
    return (
      <Empty
        picture={<FileWarning />}
        title={say('cannot-open')}
        text={say(kept)}
        isPage
      >
        <LinkButton href={TOURNAMENTS_PATH} look="primary" icon={ArrowLeft}>
          {say('to-list')}
        </LinkButton>
      </Empty>
    );
  const host: TournamentHost = {
    tournament: kept.tournament,
    path: pathOf(id),
    listPath: TOURNAMENTS_PATH,
    change: (change) => changeTournament(id, change),
    remove: () => deleteTournament(id),
  };
  return <TournamentPage {...{ host, section }} />;
}

export default function OwnTournaments() {
  return (
    <Switch>
      <Route path={TOURNAMENTS_PATH} component={List} />
      <Route path="/tournament/:id/:section?">
        {(params) => <One {...params} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
