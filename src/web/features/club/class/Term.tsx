import {
  BookOpen,
  CalendarPlus,
  Download,
  Swords,
  Table,
  Trophy,
} from 'lucide-react';
import say from '#words/class';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import {
  CSV_TYPE,
  download,
  fileName,
  PGN_TYPE,
} from '../../../host/download.ts';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Fold, Panel } from '../../../kit/Panel.tsx';
import { Standings } from './Standings.tsx';
import { type SectionProps, sectionPath } from './section.ts';

function Downloads({ classroom: { id: classId, name } }: SectionProps) {
  const { isBusy, trouble, run } = useRequest();

  async function saveGames(): Promise<void> {
    const { text } = await call('exportGames', { classId });
    if (!text) throw new Error(say('no-games'));
    download(
      fileName(say('games-file', { name }), 'pgn'),
      new Blob([text], PGN_TYPE),
    );
  }

  async function saveResults(): Promise<void> {
    const { text } = await call('exportResults', {
      classId,
      language: document.documentElement.lang,
    });
    const file = new Blob([text], CSV_TYPE);
    download(fileName(say('results-file', { name }), 'csv'), file);
  }

  return (
    <Panel title={say('download')} icon={Download}>
      <Note>{say('download-note')}</Note>
      <ButtonRow>
        <Button disabled={isBusy} icon={Table} onClick={() => run(saveResults)}>
          {say('download-results')}
        </Button>
        <Button
          disabled={isBusy}
          icon={BookOpen}
          onClick={() => run(saveGames)}
        >
          {say('download-games')}
        </Button>
      </ButtonRow>
      <Trouble>{trouble}</Trouble>
    </Panel>
  );
}

export function Term(props: SectionProps) {
  const { id, roundCount, standings } = props.classroom;
  if (roundCount === 0)
    return (
      <>
        <Empty
          picture={<Trophy />}
          title={say('standings')}
          text={say('no-rounds')}
        >
          <LinkButton
            href={sectionPath(id, 'round')}
            look="primary"
            icon={Swords}
          >
            {say('pair-round')}
          </LinkButton>
        </Empty>
        <Downloads {...props} />
      </>
    );
  return (
    <>
      <Panel
        title={say('standings-after', { count: roundCount })}
        icon={Trophy}
      >
        <Standings standings={standings} />
      </Panel>
      <Downloads {...props} />
      <Fold title={say('new-term-fold')} icon={CalendarPlus}>
        <p>{say('new-term-note')}</p>
        <ConfirmButton
          {...say('new-term')}
          icon={CalendarPlus}
          work={() => call('newTerm', { classId: id }).then(props.refresh)}
        />
      </Fold>
    </>
  );
}
