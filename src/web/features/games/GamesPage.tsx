import { Import, Lightbulb, Microscope, Swords } from 'lucide-react';
import { lazy, Suspense, useMemo, useState } from 'react';
import say from '#words/games';
import {
  importsOf,
  isOwn,
  playedAs,
} from '../../../study/archive/own-games.ts';
import { Backup } from '../../backup/Backup.tsx';
import { Pip } from '../../kit/art/Face.tsx';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { Note } from '../../kit/Note.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Toolbar } from '../../kit/Toolbar.tsx';
import { ANALYSIS_PATH, COMMONEST_PATH, NEW_GAME_PATH } from '../../routes.ts';
import { useSettings } from '../../storage/use-settings.ts';
import styles from './Games.module.css';
import { UndoBar } from './UndoBar.tsx';
import { useFileDrop } from './use-file-drop.ts';
import { useImport } from './use-import.ts';
import { useShelf } from './use-shelf.ts';

const GameList = lazy(() => import('./GameList.tsx'));
const ImportPanel = lazy(() => import('./ImportPanel.tsx'));
const WorkOn = lazy(() => import('./WorkOn.tsx'));

function NoGames() {
  return (
    <Empty picture={<Pip mood="eager" />} {...say('no-games')}>
      <LinkButton href={NEW_GAME_PATH} look="primary" icon={Swords}>
        {say('play-a-game')}
      </LinkButton>
    </Empty>
  );
}

export default function GamesPage() {
  const state = useShelf();
  const { shelf, reload } = state;
  const { playsAs } = useSettings();
  const entries = useMemo(
    () => playedAs(playsAs, shelf?.entries ?? []),
    [playsAs, shelf],
  );
  const importer = useImport(reload);
  const [isImporting, setImporting] = useState(false);
  const isOver = useFileDrop((files) => {
    setImporting(true);
    importer.add(files);
    scrollTo(0, 0);
  });

  return (
    <Sheet title={say('title')} isWide>
      <StorageWarning />
      <Toolbar>
        <Button
          icon={Import}
          aria-expanded={isImporting}
          onClick={() => setImporting(!isImporting)}
        >
          {say('import-games')}
        </Button>
        <LinkButton href={ANALYSIS_PATH} icon={Microscope}>
          {say('analysis-board')}
        </LinkButton>
        {entries.some(isOwn) && importsOf(playsAs, entries).length === 0 && (
          <LinkButton href={COMMONEST_PATH} icon={Lightbulb}>
            {say('commonest')}
          </LinkButton>
        )}
      </Toolbar>
      <Suspense>{isImporting && <ImportPanel importer={importer} />}</Suspense>
      {shelf?.entries.length === 0 && !isImporting && <NoGames />}
      {entries.some(({ kind }) => kind === 'imported') && (
        <WorkOn entries={entries} onChange={reload} />
      )}
      {entries.length > 0 && <GameList {...{ entries, state }} />}
      {!!shelf?.unreadable && (
        <Note>{say('not-shown', { count: shelf.unreadable })}</Note>
      )}
      {shelf && <Backup onRestored={reload} />}
      <UndoBar state={state} />
      {isOver && <p className={styles.drop}>{say('drop')}</p>}
    </Sheet>
  );
}
