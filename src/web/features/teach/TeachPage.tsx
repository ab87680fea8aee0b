import { Route, Switch } from 'wouter';
import { NotFound } from '../../kit/Message.tsx';
import { ownSetPath, TEACH_PATH } from '../../routes.ts';
import { SetList } from './SetList.tsx';
import { SetPage } from './SetPage.tsx';

export default function TeachPage() {
  return (
    <Switch>
      <Route path={TEACH_PATH} component={SetList} />
      <Route path={ownSetPath(':id')} component={SetPage} />
      <Route component={NotFound} />
    </Switch>
  );
}
