// A pupil's homework. It needs the club only for what has not been fetched yet.
import { House, IdCard, Sprout } from 'lucide-react';
import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import say from '#words/homework';
import { HomeworkTiles } from '../../club/HomeworkTiles.tsx';
import { useWorked } from '../../club/use-worked.ts';
import { LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { CLUB_PATH, HOMEWORK_PATH, homeworkPath } from '../../routes.ts';
import { NoWork } from './NoWork.tsx';

const Player = lazy(() => import('./Player.tsx'));

const SignIn = () => (
  <Empty picture={<IdCard />} {...say('not-a-pupil')} isPage>
    <LinkButton href={CLUB_PATH} look="primary" icon={IdCard}>
      {say('sign-in')}
    </LinkButton>
  </Empty>
);

const NoneSet = () => (
  <Empty picture={<Sprout />} {...say('none-set')} isPage>
    <LinkButton href="/" look="primary" icon={House}>
      {say('home')}
    </LinkButton>
  </Empty>
);

export default function HomeworkPage() {
  const { all, today, isSignedIn, heard } = useWorked();
  if (!isSignedIn) return <SignIn />;

  function one(id = '') {
    const work = all.find((it) => it.id === id);
    if (work) return <Player key={id} {...{ work, all, today, heard }} />;
    return heard && <NoWork why={heard.isReached ? 'gone' : 'not-here'} />;
  }

  return (
    <Switch>
      <Route path={HOMEWORK_PATH}>
        {all.length > 0 ? (
          <Sheet title={say('from-teacher')} isWide>
            <HomeworkTiles {...{ all, today }} />
          </Sheet>
        ) : (
          heard && <NoneSet />
        )}
      </Route>
      <Route path={homeworkPath(':id')}>
        {({ id }: { id?: string }) => one(id)}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
