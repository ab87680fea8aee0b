import { startGame } from 'adoube/rules';
import { tipsFor } from '../../coach/tips.ts';
import { WEAKEST } from '../../opponents/ladder.ts';
import { BEGINNER_SETUP, useNewGame } from '../play/new-game.ts';
import { TipList } from '../play/TipList.tsx';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { Sheet } from '../ui/Sheet.tsx';

const WORDS = {
  headline: 'You know all you need',
  text: `Play a real game against ${WEAKEST.name}, who is just learning too. There is no clock, and you may take moves back. See how many of these tips you can tick off.`,
};

export default function FirstGamePage() {
  const start = useNewGame();
  return (
    <Sheet title="Your first game">
      <Card words={WORDS}>
        <Button
          look="primary"
          onClick={() => start({ ...BEGINNER_SETUP, isGuided: true })}
        >
          Start the game
        </Button>
      </Card>
      <TipList tips={tipsFor(startGame(), 'white', false)} />
    </Sheet>
  );
}
