// Calls a member to their game, or asks them for a rematch.
import { opposite } from 'adoube/rules';
import { Play, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/summons';
import type { Rematch, Summons } from '../../../../club/calls/summons.ts';
import { colorOf, type Header } from '../../../../club/match/match.ts';
import { Trouble } from '../../../club/Request.tsx';
import { playSound } from '../../../host/sound.ts';
import { Button } from '../../../kit/Button.tsx';
import { CLUB_PATH, gamePath } from '../../../routes.ts';
import { useGoToGame, useRematchAnswer } from './answers.ts';
import { Bar } from './Bar.tsx';
import { useOtherTab } from './use-other-tab.ts';

/** Nobody waits on a friendly game with no clock, which may last for days. */
const isPressing = ({ isPaired, terms }: Header) =>
  isPaired || !!terms.timeControl;

function GameCall(props: {
  game: Header;
  memberId: string;
  isKnown: boolean;
  onLater(): void;
}) {
  const { game, isKnown } = props;
  const [path] = useLocation();
  const goTo = useGoToGame();
  const color = colorOf(game, props.memberId) ?? 'white';
  const { name } = game.players[opposite(color)];
  const hasClock = !!game.terms.timeControl;
  return (
    <Bar
      name={name}
      words={say(isKnown ? 'still-on' : 'begun', { name, color, hasClock })}
      isSaidByPage={path === CLUB_PATH}
    >
      <Button look="primary" icon={Play} onClick={() => goTo(game.id)}>
        {say('to-board')}
      </Button>
      {!isPressing(game) && (
        <Button icon={X} onClick={props.onLater}>
          {say('later')}
        </Button>
      )}
    </Bar>
  );
}

/** It stays to say why, if the request went just as it was accepted. */
function RematchCall({ offer }: { offer: Rematch | undefined }) {
  const { accept, drop, trouble } = useRematchAnswer();
  const [answered, setAnswered] = useState<Rematch>();
  if (answered && trouble && !offer)
    return (
      <Bar name={answered.name} words={{ ...say('no-rematch'), text: trouble }}>
        <Button icon={X} onClick={() => setAnswered(undefined)}>
          {say('close')}
        </Button>
      </Bar>
    );
  if (!offer) return null;
  const { gameId, name } = offer;
  const answerWith = (answer: typeof accept) => () => {
    setAnswered(offer);
    answer(gameId);
  };
  return (
    <Bar name={name} words={say('rematch', { name })}>
      <Button look="primary" icon={Play} onClick={answerWith(accept)}>
        {say('yes')}
      </Button>
      <Button icon={X} onClick={answerWith(drop)}>
        {say('no')}
      </Button>
      {answered === offer && <Trouble>{trouble}</Trouble>}
    </Bar>
  );
}

export function Summoner(props: Summons & { memberId: string }) {
  const { games, rematches, memberId } = props;
  const [path] = useLocation();
  const here = games.find(({ id }) => gamePath(id) === path);
  const elsewhere = useOtherTab(here?.id);
  const atBoard = here ?? games.find(({ id }) => id === elsewhere);
  /** The games that they have been to, or have put off. */
  const [known, setKnown] = useState<readonly string[]>([]);
  if (atBoard && !known.includes(atBoard.id)) setKnown([...known, atBoard.id]);

  const due = games.filter(
    (it) => it !== atBoard && (isPressing(it) || !known.includes(it.id)),
  );
  const game = atBoard?.isPaired
    ? undefined
    : (due.find(({ isPaired }) => isPaired) ?? due[0]);
  const offer = rematches.find(({ state }) => state === 'offered');
  const isOfferFirst = offer && !(game && isPressing(game));

  const news = isOfferFirst ? offer.gameId : game?.id;
  const rung = useRef<string>(undefined);
  useEffect(() => {
    if (news && news !== rung.current) playSound('summons');
    rung.current = news;
  }, [news]);

  if (!game || isOfferFirst)
    return <RematchCall key={path} offer={isOfferFirst ? offer : undefined} />;
  return (
    <GameCall
      key={game.id}
      {...{ game, memberId }}
      isKnown={known.includes(game.id)}
      onLater={() => setKnown([...known, game.id])}
    />
  );
}
