// A position that the learner can take out of practice, and put back at once.
import { Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import common from '#words/common';
import say from '#words/practising';
import { Button } from '../../../kit/Button.tsx';
import { Card } from '../../../kit/Card.tsx';
import { Onward } from '../../../kit/Onward.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { ProgressWarning } from '../../../kit/StorageWarning.tsx';
import { recordAttempt } from '../../../storage/practice.ts';

interface Props {
  card: string;
  onNext(): void;
  /** The position's screen, which finds a place for the button. */
  children(button: ReactNode): ReactNode;
}

export function Droppable({ card, onNext, children }: Props) {
  const [isDropped, setDropped] = useState(false);
  function toggle(): void {
    recordAttempt({ kind: 'drop', card, isUndone: isDropped });
    setDropped(!isDropped);
  }
  if (!isDropped)
    return children(
      <Button look="plain" icon={Trash2} onClick={toggle}>
        {say('drop')}
      </Button>,
    );
  return (
    <Sheet title={say('mistakes')}>
      <Card words={say('dropped')}>
        <Button icon={Undo2} onClick={toggle}>
          {say('keep-it')}
        </Button>
        <Onward onClick={onNext}>{common('next')}</Onward>
      </Card>
      <ProgressWarning />
    </Sheet>
  );
}
