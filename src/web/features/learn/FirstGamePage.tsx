import { startGame } from 'adoube/rules';
import { Play } from 'lucide-react';
import say from '#words/learn';
import { tipsFor } from '../../../coach/tips.ts';
import { WEAKEST } from '../../../opponents/ladder.ts';
import { BEGINNER_SETUP, useNewGame } from '../../game/new-game.ts';
import { TipList } from '../../game/TipList.tsx';
import { Pip } from '../../kit/art/Face.tsx';
import { Banner } from '../../kit/Banner.tsx';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { ReadAloud } from '../../kit/ReadAloud.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { pathOf } from '../../routes.ts';
import { unfinishedGames } from '../../storage/listings.ts';
import { useIsYoung } from '../../storage/use-settings.ts';

export default function FirstGamePage() {
  const start = useNewGame();
  const open = useLoaded(unfinishedGames)?.find(
    ({ record, game }) => record.isGuided && game.plies.length > 0,
  );
  const isYoung = useIsYoung();
  const { short, ...words } = say('first-game-ready', {
    opponent: WEAKEST.name,
  });
  return (
    <Sheet title={say('first-game')}>
      <Banner
        picture={<Pip mood="eager" />}
        {...(isYoung ? { title: short } : words)}
      >
        {open && (
          <LinkButton href={pathOf(open.record.id)} look="primary" icon={Play}>
            {say('carry-on')}
          </LinkButton>
        )}
        <Button
          look={open ? undefined : 'primary'}
          icon={Play}
          onClick={() => start({ ...BEGINNER_SETUP, isGuided: true })}
        >
          {say('start-game')}
        </Button>
        <ReadAloud text={isYoung ? short : words.text} />
      </Banner>
      {!isYoung && <TipList tips={tipsFor(startGame(), 'white', false)} />}
    </Sheet>
  );
}
