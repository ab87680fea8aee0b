import {
  ArrowLeft,
  Copy,
  Grid2x2Plus,
  Pencil,
  Play,
  Presentation,
  Printer,
  Send,
} from 'lucide-react';
import { lazy, Suspense, useMemo, useRef, useState } from 'react';
import { Link } from 'wouter';
import common from '#words/common';
import work from '#words/set-work';
import sets from '#words/sets';
import say from '#words/teach';
import { bytesOf } from '../../../teach/schema.ts';
import { hasAnswer, SET_LIMITS } from '../../../teach/set.ts';
import { titleOfSet } from '../../../teach/tell.ts';
import { sentences } from '../../../words/sentences.ts';
import { Button, ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Title } from '../../kit/Title.tsx';
import { Toolbar } from '../../kit/Toolbar.tsx';
import {
  itemPath,
  ownSheetPath,
  slidesPath,
  TEACH_PATH,
} from '../../routes.ts';
import { changeSet, type StoredSet } from '../../storage/sets.ts';
import { TroubleNote } from '../../teach/TroubleNote.tsx';
import { DeleteButton } from './DeleteButton.tsx';
import { ItemList, Removed } from './ItemList.tsx';
import { NameButton } from './NameButton.tsx';
import { NEW, tryPath } from './paths.ts';
import { ExportButton, Sources } from './sources/Sources.tsx';
import styles from './Teach.module.css';
import { useItems } from './use-items.ts';
import { useNewSet } from './use-new-set.ts';

/** It brings the club with it, which the rest of these pages do without. */
const SetAsHomework = lazy(
  () => import('../../teach/homework/SetAsHomework.tsx'),
);

type Props = { set: StoredSet };

function copyTitle(set: StoredSet): string {
  const room = SET_LIMITS.titleLetters - say('copy-of', { title: '' }).length;
  return say('copy-of', { title: titleOfSet(set).slice(0, room) });
}

function Housekeeping({ set }: Props) {
  const { id, items } = set;
  const deleting = { title: titleOfSet(set), count: items.length };
  return (
    <div className={styles.housekeeping}>
      <NameButton
        icon={Pencil}
        action={say('save')}
        first={set.title}
        onName={(title) => changeSet(id, () => ({ title }))}
      >
        {say('rename')}
      </NameButton>
      <NameButton
        icon={Copy}
        action={say('make-set')}
        first={copyTitle(set)}
        onName={useNewSet(items)}
      >
        {say('duplicate')}
      </NameButton>
      <DeleteButton id={id} {...say('deleting', deleting)} />
    </div>
  );
}

function Uses({ set, onAdd }: Props & { onAdd(): void }) {
  const first = set.items.find(hasAnswer);
  const [isSetting, setSetting] = useState(false);
  return (
    <Toolbar>
      <Button icon={Send} onClick={() => setSetting(true)}>
        {work('set-as-homework')}
      </Button>
      <Suspense>
        {isSetting && (
          <SetAsHomework set={set} onClose={() => setSetting(false)} />
        )}
      </Suspense>
      <LinkButton href={slidesPath(set.id)} icon={Presentation}>
        {say('show')}
      </LinkButton>
      <LinkButton href={ownSheetPath(set.id)} icon={Printer}>
        {common('print')}
      </LinkButton>
      <ExportButton set={set} />
      {first && (
        <LinkButton href={tryPath(set.id, first.id)} icon={Play}>
          {say('try-it')}
        </LinkButton>
      )}
      <Button icon={Grid2x2Plus} onClick={onAdd}>
        {say('add-exercises')}
      </Button>
    </Toolbar>
  );
}

function Room({ set }: Props) {
  const share = useMemo(() => bytesOf(set) / SET_LIMITS.bytes, [set]);
  const count = set.items.length;
  return (
    <Note>
      {sentences(
        say('room', { count, most: SET_LIMITS.items }),
        share >= 0.5 && say('room-in-text', { share }),
      )}
    </Note>
  );
}

export function SetPage({ set }: Props) {
  const items = useItems(set);
  const isEmpty = set.items.length === 0;
  const ways = useRef<HTMLDivElement>(null);

  /** The ways are at the list's end, where what is added will go. */
  function showWays(): void {
    ways.current?.scrollIntoView({ block: 'center' });
    ways.current?.querySelector('a')?.focus();
  }

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Link href={TEACH_PATH}>
          <ArrowLeft />
          {sets('your-sets')}
        </Link>
        <Title>{titleOfSet(set)}</Title>
        <Housekeeping set={set} />
      </header>
      {!isEmpty && <Uses set={set} onAdd={showWays} />}
      <TroubleNote trouble={items.trouble} />
      {!isEmpty && <ItemList {...{ set, items }} />}
      <Panel
        title={say(isEmpty ? 'first-exercise' : 'add-exercises')}
        icon={Grid2x2Plus}
      >
        <div ref={ways}>
          <ButtonRow>
            <LinkButton href={itemPath(set.id, NEW)} icon={Grid2x2Plus}>
              {say('set-up-position')}
            </LinkButton>
            <Sources set={set} />
          </ButtonRow>
        </div>
        {isEmpty ? <Note>{say('where-from')}</Note> : <Room set={set} />}
      </Panel>
      <p role="status" className="visually-hidden">
        {items.news}
      </p>
      <Removed {...items} />
    </div>
  );
}
