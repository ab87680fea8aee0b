// Each address makes a deck: a set, a lesson, a homework's exercise or a bare board.
import { useMemo } from 'react';
import { Route, Switch, useSearchParams } from 'wouter';
import say from '#words/projector';
import { outlineOf, titleOf } from '../../../course/outline.ts';
import { fenOf, readArrangement } from '../../../study/arrangement.ts';
import { lessonItems } from '../../../teach/slides/deck.ts';
import { titleOfSet } from '../../../teach/tell.ts';
import { Message, NotFound } from '../../kit/Message.tsx';
import { fenIn, ownSetPath, TEACH_PATH } from '../../routes.ts';
import { useSet } from '../../storage/sets.ts';
import { NoSuchSet } from '../../teach/NoSuchSet.tsx';
import { BOARD_PATH } from '../../teach/slide-paths.ts';
import { ColumnShow } from './ColumnShow.tsx';
import { Show } from './Show.tsx';

function SetShow({ id }: { id: string }) {
  const set = useSet(id);
  if (typeof set === 'string') return <NoSuchSet cause={set} />;
  return (
    <Show title={titleOfSet(set)} items={set.items} back={ownSetPath(id)} />
  );
}

function LessonShow({ id }: { id: string }) {
  const items = useMemo(() => lessonItems(id), [id]);
  const lesson = outlineOf(id);
  if (!lesson || items.length === 0) return <NotFound />;
  return <Show title={titleOf(lesson)} items={items} back={TEACH_PATH} />;
}

function BoardShow() {
  const text = fenIn(useSearchParams()[0])?.replaceAll('_', ' ');
  const items = useMemo(() => {
    const read = text && readArrangement(text);
    return read ? [{ id: 'board', fen: fenOf(read), moves: [] }] : [];
  }, [text]);
  if (text && items.length === 0)
    return <Message title={say('board')}>{say('unreadable')}</Message>;
  return <Show title={say('board')} items={items} back={TEACH_PATH} />;
}

export default function ProjectorPage() {
  return (
    <Switch>
      <Route path={BOARD_PATH} component={BoardShow} />
      <Route path={`${BOARD_PATH}/lesson/:id`}>
        {({ id }) => <LessonShow id={id} />}
      </Route>
      <Route path={`${BOARD_PATH}/class/:id`}>
        {({ id }) => <ColumnShow classId={id} />}
      </Route>
      <Route path={`${BOARD_PATH}/:id`}>
        {({ id }) => <SetShow id={id} />}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
