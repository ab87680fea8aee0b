import { explain, parsePosition, startGame } from 'adoube/rules';
import { useMemo } from 'react';
import say from '#words/play';
import { Message } from '../../kit/Message.tsx';
import { NewGameForm } from './NewGameForm.tsx';
import { StartingPoint } from './StartingPoint.tsx';

export default function GameFrom({ fen }: { fen: string }) {
  const reading = useMemo(() => parsePosition(fen), [fen]);
  const ending = reading.ok && startGame({ position: reading.value }).ending;
  if (reading.ok && !ending) {
    return (
      <NewGameForm position={reading.value}>
        <StartingPoint position={reading.value} />
      </NewGameForm>
    );
  }
  const causes = reading.ok ? [ending || []].flat() : reading.error;
  return (
    <Message title={say('cannot-start')}>
      {causes.map((cause) => explain(cause).message).join(' ')}
    </Message>
  );
}
