// The one thing that the home page proposes.
import { Play, Route } from 'lucide-react';
import say from '#words/home';
import type { Suggested } from '../../../learner/suggestion.ts';
import { tellOpenGame } from '../../game/OpenGameTile.tsx';
import { SeatPicture } from '../../game/SeatPicture.tsx';
import { Face } from '../../kit/art/Face.tsx';
import { Banner } from '../../kit/Banner.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import {
  gameAgainst,
  NEXT_LESSON_PATH,
  pathOf,
  reviewOf,
  TODAY_PATH,
} from '../../routes.ts';
import { useIsYoung } from '../../storage/use-settings.ts';
import { PracticePicture, tellRival } from './HomeTiles.tsx';
import type { Offer } from './offer.ts';
import type { Outlook } from './outlook.ts';

function newGame({ rival, progress }: Outlook): Offer {
  const tests = { href: NEXT_LESSON_PATH, label: say('take-tests') };
  return {
    picture: <Face opponent={rival.rung.id} mood="eager" />,
    title: say('ready'),
    text: tellRival(rival),
    action: say('play', rival.rung),
    href: gameAgainst(rival.rung.id),
    other: progress.length === 0 ? tests : undefined,
  };
}

export function offerOf(suggested: Suggested, outlook: Outlook): Offer {
  const { open, lastGame, practice, course } = outlook;
  if (suggested === 'open-game' && open) {
    const { title, note: text } = tellOpenGame(open);
    const picture = <SeatPicture seat={open.against} />;
    const action = say('carry-on');
    return { picture, title, text, action, href: pathOf(open.id) };
  }
  if (suggested === 'review' && lastGame) {
    const picture = <SeatPicture seat={lastGame.against} />;
    return { picture, ...say('review'), href: reviewOf(lastGame.id) };
  }
  if (suggested === 'practice') {
    const picture = <PracticePicture />;
    return { picture, ...say('practice', practice), href: TODAY_PATH };
  }
  return (suggested === 'lesson' && course?.offer) || newGame(outlook);
}

export function NextThing({ offer }: { offer: Offer }) {
  const { picture, kicker, title, text, action, href, other } = offer;
  const isYoung = useIsYoung();
  return (
    <Banner {...{ picture, title }} {...(!isYoung && { kicker, text })}>
      <LinkButton href={href} look="primary" icon={Play}>
        {isYoung ? say('go') : action}
      </LinkButton>
      {other && (
        <LinkButton href={other.href} icon={Route}>
          {other.label}
        </LinkButton>
      )}
    </Banner>
  );
}
