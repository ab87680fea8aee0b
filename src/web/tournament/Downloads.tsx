import { BookOpen, Download, FileText, Table, Trophy } from 'lucide-react';
import say from '#words/tournament-files';
import { resultsCsv, standingsCsv } from '../../club/tournament/csv.ts';
import { pgnOf } from '../../club/tournament/pgn.ts';
import { trfOf } from '../../club/tournament/trf.ts';
import { Trouble, useRequest } from '../club/Request.tsx';
import { CSV_TYPE, download, fileName, PGN_TYPE } from '../host/download.ts';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { Note } from '../kit/Note.tsx';
import { Panel } from '../kit/Panel.tsx';
import type { TournamentHost } from './host.ts';

const TYPES = {
  csv: CSV_TYPE,
  pgn: PGN_TYPE,
  trf: { type: 'application/octet-stream' },
};

const save = (name: string, kind: keyof typeof TYPES, text: string) =>
  download(fileName(name, kind), new Blob([text], TYPES[kind]));

export function Downloads({ host }: { host: TournamentHost }) {
  const { tournament, club } = host;
  const { name } = tournament;
  const { isBusy, trouble, run } = useRequest();

  const saveStandings = () =>
    save(say('standings-file', { name }), 'csv', standingsCsv(tournament));
  const saveResults = () =>
    save(say('results-file', { name }), 'csv', resultsCsv(tournament));

  async function saveGames(): Promise<void> {
    const text = await (club ? club.pgn() : pgnOf(tournament));
    if (!text) throw new Error(say('no-games'));
    save(say('games-file', { name }), 'pgn', text);
  }

  return (
    <Panel title={say('download')} icon={Download}>
      <Note>{say('note')}</Note>
      <ButtonRow>
        <Button icon={Trophy} onClick={saveStandings}>
          {say('standings')}
        </Button>
        <Button icon={Table} onClick={saveResults}>
          {say('results')}
        </Button>
        <Button
          icon={BookOpen}
          disabled={isBusy}
          onClick={() => run(saveGames)}
        >
          {say('games')}
        </Button>
        <Button
          icon={FileText}
          onClick={() => save(name, 'trf', trfOf(tournament))}
        >
          {say('report')}
        </Button>
      </ButtonRow>
      <Trouble>{trouble}</Trouble>
    </Panel>
  );
}
