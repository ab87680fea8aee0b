import { FileWarning, Grid2x2, Plus, Trophy } from 'lucide-react';
import type { PropsWithChildren } from 'react';
import sets from '#words/sets';
import say from '#words/teach';
import { titleOfSet } from '../../../teach/tell.ts';
import { tellDate } from '../../../words/dates.ts';
import { corner } from '../../board/corner.ts';
import { MiniBoard } from '../../board/MiniBoard.tsx';
import { ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { Note } from '../../kit/Note.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Strip } from '../../kit/Strip.tsx';
import { Tile, Tiles } from '../../kit/Tiles.tsx';
import { ownSetPath, TOURNAMENTS_PATH } from '../../routes.ts';
import { type NoSet, type StoredSet, useSets } from '../../storage/sets.ts';
import { ItemPicture } from '../../teach/ItemPicture.tsx';
import { BOARD_PATH } from '../../teach/slide-paths.ts';
import { DeleteButton } from './DeleteButton.tsx';
import { NameButton } from './NameButton.tsx';
import { ShowLesson } from './ShowLesson.tsx';
import { useImporter } from './sources/Sources.tsx';
import styles from './Teach.module.css';
import { useNewSet } from './use-new-set.ts';

const FORK = corner(4, '8/8/8/8/k7/3r4/1N6/8', 'b2a4 b2d3');

function WaysToStart({ children }: PropsWithChildren) {
  const onName = useNewSet([]);
  return (
    <>
      <NameButton
        look="primary"
        icon={Plus}
        action={say('make-set')}
        onName={onName}
      >
        {say('new-set')}
      </NameButton>
      {children}
      <ShowLesson />
      <LinkButton href={BOARD_PATH} icon={Grid2x2}>
        {say('empty-board')}
      </LinkButton>
      <LinkButton href={TOURNAMENTS_PATH} icon={Trophy}>
        {say('run-tournament')}
      </LinkButton>
    </>
  );
}

function SetTile({ set }: { set: StoredSet }) {
  const [first] = set.items;
  const date = tellDate(set.at, 'medium');
  return (
    <Tile
      href={ownSetPath(set.id)}
      title={titleOfSet(set)}
      note={sets('exercises', { count: set.items.length })}
      picture={first ? <ItemPicture item={first} /> : <MiniBoard fen="" />}
    >
      <small>{say('changed', { date })}</small>
    </Tile>
  );
}

function Unreadable({ id, cause }: { id: string; cause: NoSet }) {
  return (
    <Strip
      picture={<FileWarning />}
      action={
        cause === 'damaged' && (
          <DeleteButton id={id} {...say('deleting-damaged')} />
        )
      }
    >
      <b>{say('unreadable')}</b>
      <small>{sets(cause)}</small>
    </Strip>
  );
}

function FirstSet({ children }: PropsWithChildren) {
  return (
    <Empty
      picture={<MiniBoard {...FORK} />}
      {...say('first-set')}
      detail={
        <ol className={styles.steps}>
          <li>{say('step-add')}</li>
          <li>{say('step-answer')}</li>
          <li>{say('step-use')}</li>
        </ol>
      }
    >
      {children}
    </Empty>
  );
}

export function SetList() {
  const { sets: all, unreadable } = useSets();
  const importer = useImporter();
  const ways = <WaysToStart>{importer.button}</WaysToStart>;
  return (
    <Sheet title={sets('your-sets')} isWide>
      <StorageWarning />
      {all.length === 0 ? (
        <FirstSet>{ways}</FirstSet>
      ) : (
        <>
          <ButtonRow>{ways}</ButtonRow>
          <Tiles>
            {all.map((set) => (
              <SetTile key={set.id} set={set} />
            ))}
          </Tiles>
        </>
      )}
      {unreadable.map((it) => (
        <Unreadable key={it.id} {...it} />
      ))}
      <Note>{say('kept-here')}</Note>
      {importer.dialog}
    </Sheet>
  );
}
