import { Wrench } from 'lucide-react';
import { Redirect } from 'wouter';
import say from '#words/authoring';
import { isPlayable, startIn } from '../../../../teach/answer.ts';
import { mend } from '../../../../teach/edit.ts';
import { isOwn } from '../../../../teach/set.ts';
import { Button } from '../../../kit/Button.tsx';
import { changeItem, type StoredSet } from '../../../storage/sets.ts';
import { NotInSet } from '../NotInSet.tsx';
import { NEW, positionStepPath } from '../paths.ts';
import { AnswerStep } from './AnswerStep.tsx';
import { PositionStep } from './PositionStep.tsx';

interface Props {
  set: StoredSet;
  itemId: string;
}

const ownIn = ({ set, itemId }: Props) =>
  set.items.filter(isOwn).find(({ id }) => id === itemId);

export function PositionPage(props: Props) {
  const item = ownIn(props);
  if (!item) return <NotInSet setId={props.set.id} {...say('gone')} />;
  return <PositionStep set={props.set} item={item} />;
}

export function AnswerPage(props: Props) {
  const { set, itemId } = props;
  const item = ownIn(props);
  if (itemId === NEW) return <PositionStep set={set} />;
  if (!item) return <NotInSet setId={set.id} {...say('gone')} />;
  const start = startIn(item);
  if (!start) return <Redirect to={positionStepPath(set.id, itemId)} replace />;
  if (isPlayable(item)) return <AnswerStep {...{ set, item, start }} />;
  return (
    <NotInSet setId={set.id} {...say('damaged')}>
      <Button
        look="primary"
        icon={Wrench}
        onClick={() => changeItem(set.id, item, mend)}
      >
        {say('mend')}
      </Button>
    </NotInSet>
  );
}
