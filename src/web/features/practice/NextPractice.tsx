import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/practice';
import { smallGameWords } from '../../../course/small-games.ts';
import { gameForBeginner } from '../../../learner/small-games.ts';
import { GamePicture } from '../../board/GamePicture.tsx';
import { MiniBoard } from '../../board/MiniBoard.tsx';
import { practiceOffer } from '../../board/PracticeTile.tsx';
import { Banner } from '../../kit/Banner.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { PUZZLES_PATH, smallGamePath } from '../../routes.ts';
import { useProgress } from '../../storage/progress.ts';
import { useSettings } from '../../storage/use-settings.ts';
import { THEME_PICTURES } from './pictures.ts';

interface Offer {
  readonly title: string;
  readonly text: string;
  readonly action: string;
  readonly href: string;
  readonly picture: ReactNode;
}

interface Props {
  due: number;
  hasSolved: boolean;
}

function useOffer({ due, hasSolved }: Props): Offer {
  const game = gameForBeginner(useProgress());
  const { knowsMoves } = useSettings();
  if (due > 0) return practiceOffer(due);
  if (!game || knowsMoves || hasSolved) {
    const picture = <MiniBoard {...THEME_PICTURES.fork} />;
    return { ...say('offer-puzzles'), href: PUZZLES_PATH, picture };
  }
  const { title, rules: text } = smallGameWords(game);
  const href = smallGamePath(game.id);
  return {
    title,
    text,
    action: say('play-it'),
    href,
    picture: <GamePicture game={game} />,
  };
}

/** Old mistakes if any are due, and else puzzles, or a game for one too new for them. */
export function NextPractice(props: Props) {
  const { title, text, action, href, picture } = useOffer(props);
  return (
    <Banner {...{ title, text, picture }}>
      <LinkButton href={href} look="primary" icon={Play}>
        {action}
      </LinkButton>
    </Banner>
  );
}
