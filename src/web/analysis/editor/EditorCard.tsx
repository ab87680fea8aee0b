import { explain, type FenReading, makeFen, startGame } from 'adoube/rules';
import { LinkButton } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { playPath } from '../PositionPanel.tsx';
import { positionPath } from '../paths.ts';

const READY = {
  headline: 'Set up a position',
  text: 'Pick a piece above or below the board, then tap its square. This position is ready to use.',
};

export function EditorCard({ reading }: { reading: FenReading }) {
  if (!reading.ok) {
    const [first, ...others] = reading.error.map((fault) => explain(fault));
    const details = [...new Set(others.map(({ text }) => text))];
    return first && <Card words={{ ...first, details }} tone="refusal" />;
  }
  const fen = makeFen(reading.value);
  const { ending } = startGame({ position: reading.value });
  const asides = [...reading.repairs, ...(ending ? [ending] : [])];
  return (
    <Card words={READY} asides={asides.map((it) => explain(it))}>
      <LinkButton href={positionPath(fen)} look="primary">
        Analyse it
      </LinkButton>
      {!ending && <LinkButton href={playPath(fen)}>Play from here</LinkButton>}
    </Card>
  );
}
