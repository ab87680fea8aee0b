import { explain } from 'adoube/rules';
import { Check, Split } from 'lucide-react';
import say from '#words/analysis';
import { signed } from '../../../study/glyphs.ts';
import { choicesAt, keyOf, moveAt } from '../../../study/place.ts';
import { tellPlace } from '../../../study/tell-place.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { useLetters } from '../../storage/use-letters.ts';
import type { Analysis } from './use-analysis.ts';

interface Props {
  analysis: Analysis;
  isDrawing: boolean;
  onStopDrawing(): void;
}

/** Where the game branches, each way on is a button. */
function Branches({ study: { tree, place }, goTo }: Analysis) {
  const { spell } = useLetters();
  const choices = choicesAt(tree, place);
  if (choices.length < 2) return null;
  return choices.map((choice) => {
    const { san = '', glyphs = [] } = moveAt(tree, choice) ?? {};
    return (
      <Button key={keyOf(choice)} icon={Split} onClick={() => goTo(choice)}>
        {say('next-move', { move: signed(spell(san), glyphs) })}
      </Button>
    );
  });
}

export function AnalysisCard({ analysis, isDrawing, onStopDrawing }: Props) {
  const { study, position, refusal } = analysis;
  const { spell } = useLetters();
  if (isDrawing) {
    return (
      <Card words={say('drawing')}>
        <Button look="primary" icon={Check} onClick={onStopDrawing}>
          {say('stop-drawing')}
        </Button>
      </Card>
    );
  }
  if (refusal) {
    return <Card words={explain(refusal)} ruling={refusal} tone="refusal" />;
  }
  const { words, asides, ruling } = tellPlace(study, position);
  const repairs = (study.place.ply === 0 && analysis.opened.repairs) || [];
  return (
    <Card
      ruling={ruling}
      asides={[...repairs.map((it) => explain(it)), ...asides]}
      words={{ ...words, headline: spell(words.headline) }}
    >
      <Branches {...analysis} />
    </Card>
  );
}
