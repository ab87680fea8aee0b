import {
  explain,
  makeFen,
  type PositionReading,
  startGame,
} from 'adoube/rules';
import { Microscope, Swords } from 'lucide-react';
import say from '#words/editor';
import { briefly } from '../../../words/sentences.ts';
import { LinkButton } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { positionPath } from '../../routes.ts';
import { playPath } from './PositionPanel.tsx';

export function EditorCard({ reading }: { reading: PositionReading }) {
  if (!reading.ok) {
    const faults = reading.error.map((fault) => explain(fault));
    const isUnread = reading.error.some((fault) => 'found' in fault);
    const words = {
      ...say(isUnread ? 'unreadable' : 'not-ready'),
      details: [...new Set(faults.map(({ text }) => text))],
      short: briefly(faults[0]?.text),
    };
    return <Card words={words} tone="caution" />;
  }
  const fen = makeFen(reading.value);
  const { ending } = startGame({ position: reading.value });
  const asides = [...reading.repairs, ...(ending ? [ending] : [])];
  return (
    <Card words={say('ready')} asides={asides.map((it) => explain(it))}>
      <LinkButton href={positionPath(fen)} look="primary" icon={Microscope}>
        {say('analyse')}
      </LinkButton>
      {!ending && (
        <LinkButton href={playPath(fen)} icon={Swords}>
          {say('play-from-here')}
        </LinkButton>
      )}
    </Card>
  );
}
