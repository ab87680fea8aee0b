import { explain, judgeMove, type Move } from 'adoube/rules';
import { type ComponentProps, useState } from 'react';
import { Analyst } from '../../coach/analyst.ts';
import { criticise } from '../../coach/criticism.ts';
import { isFault } from '../../coach/moments.ts';
import { DEEP_NODES, judge } from '../../coach/review.ts';
import { voiceFor } from '../../coach/voice.ts';
import { nameOf } from '../../study/paragraphs.ts';
import { isSameMove, type Played, played } from '../../tactics/steps.ts';
import { engine } from '../host/stockfish.ts';
import { Button } from '../ui/Button.tsx';
import { Frame } from './Frame.tsx';

type Outcome = Pick<
  ComponentProps<typeof Frame>,
  'words' | 'tone' | 'sketch'
> & { tried?: Played };

const say = (headline: string, text: string): Outcome => ({
  words: { headline, text },
});

const ASK = say(
  'Try again',
  'Find a better move than the one in the game. Any sound move will do.',
);

async function outcomeOf(original: Played, step: Played): Promise<Outcome> {
  if (isSameMove(step.move, original.move))
    return say('That is the move from the game', 'Look for a different one.');
  const analyst = new Analyst(engine, new AbortController().signal);
  const best = await analyst.assess(step.before, DEEP_NODES);
  const reply = await analyst.assess(step.after, DEEP_NODES);
  const review = await judge(analyst, { step, best, reply });
  if (!isFault(review)) {
    const worth =
      review.label === 'inaccuracy'
        ? 'avoids the trouble, though it is not quite the best'
        : 'is a sound move';
    return {
      ...say('That works', `${nameOf(step)} ${worth}.`),
      tone: 'good',
      tried: step,
    };
  }
  const criticism = criticise([step], review, voiceFor(step.piece.color));
  // What was missed is not told here, since it is the answer.
  if (!criticism || criticism.startsBefore)
    return say(
      'There is a better move than that',
      'Look at every check, capture and threat, for both sides.',
    );
  return {
    words: criticism.words,
    sketch: criticism.sketch,
    tone: 'caution',
    tried: step,
  };
}

interface Props {
  step: Played;
  stage: string;
  onBack(): void;
  onNext(): void;
}

export function TryAgain({ step, stage, onBack, onNext }: Props) {
  const [{ tried, ...said }, setOutcome] = useState(ASK);

  function attempt(move: Move): void {
    const judged = judgeMove(step.before, move);
    if (!judged.ok) {
      setOutcome({
        words: explain(judged.error, step.piece.color),
        sketch: judged.error,
        tone: 'refusal',
      });
      return;
    }
    const next = played(step.before, judged.value);
    setOutcome({
      ...say('Let me look', 'The coach is checking your move.'),
      tried: next,
    });
    outcomeOf(step, next).then(setOutcome, () =>
      setOutcome(
        say('The coach cannot check that', 'Its chess program did not load.'),
      ),
    );
  }

  return (
    <Frame
      {...{ stage, ...said }}
      color={step.piece.color}
      position={tried?.after ?? step.before}
      lastMove={tried?.move}
      onMove={tried ? undefined : attempt}
    >
      {tried && said.tone && (
        <Button onClick={() => setOutcome(ASK)}>Try another</Button>
      )}
      <Button onClick={onBack}>See the reason</Button>
      <Button look="primary" onClick={onNext}>
        Next
      </Button>
    </Frame>
  );
}
