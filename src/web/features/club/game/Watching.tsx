// A game as a spectator sees it. There is no engine here: it could be passed on.

import { announce, type Color, opposite, positionAt } from 'adoube/rules';
import { ArrowLeft, Eye } from 'lucide-react';
import { useState } from 'react';
import say from '#words/club-game';
import { type Match, noteIn } from '../../../../club/match/match.ts';
import { seatOf } from '../../../../club/match/record.ts';
import { narrate } from '../../../../play/narration.ts';
import { Chessboard } from '../../../board/Chessboard.tsx';
import { drawingOf } from '../../../board/drawing.ts';
import { MoveList } from '../../../game/MoveList.tsx';
import { PlayerBar } from '../../../game/PlayerBar.tsx';
import { ruled, type ToldRemark } from '../../../game/remark.ts';
import { tellPoint } from '../../../game/tell-remark.ts';
import { BoardLayout } from '../../../kit/BoardLayout.tsx';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Card } from '../../../kit/Card.tsx';
import { Title } from '../../../kit/Title.tsx';
import { CLUB_PATH, FROM_CLASS, gamePath } from '../../../routes.ts';
import { useSettings } from '../../../storage/use-settings.ts';
import { onLeaving } from './club-remarks.tsx';
import { useBreak } from './use-break.ts';

function remarkOn(match: Match, ply: number): ToldRemark {
  const { game, players } = match;
  const last = game.plies[ply - 1];
  if (ply < game.plies.length) return tellPoint({ kind: 'looking-back', last });
  if (game.ending) return onLeaving(match, tellPoint(ruled(game.ending)));
  const [notice] = announce(game);
  if (notice) return tellPoint(ruled(notice));
  const { turn } = game.position;
  const text = last ? narrate(last) : say('watching', { turn });
  return { words: { headline: say('player-to-move', players[turn]), text } };
}

export function Watching({ match, now }: { match: Match; now(): number }) {
  const { hidesCoordinates } = useSettings();
  const { game, players } = match;
  const [orientation, setOrientation] = useState<Color>('white');
  const [wanted, setWanted] = useState(Infinity);
  const { length } = game.plies;
  const ply = Math.min(wanted, length);
  const position = positionAt(game, ply);
  const { board, turn } = position;
  const { words, sketch, ruling } = remarkOn(match, ply);
  const { during, after } = useBreak(!!game.clock?.running);
  const pause = !game.ending && during;
  const rematch = noteIn(match, 'rematch');
  const bar = (color: Color) => (
    <PlayerBar {...{ game, color, ply, now }} seat={seatOf(match, color)} />
  );
  return (
    <>
      <Title hidden>{say('against', players)}</Title>
      <BoardLayout
        above={bar(opposite(orientation))}
        board={
          <Chessboard
            {...{ board, orientation, hidesCoordinates }}
            lastMove={game.plies[ply - 1]?.move}
            check={position.isCheck() ? board.kingOf(turn) : undefined}
            drawing={sketch && drawingOf(sketch, board, undefined)}
          />
        }
        below={bar(orientation)}
      >
        <Card
          {...(pause ? { words: pause, tone: 'caution' } : { words, ruling })}
          asides={after && [after]}
        >
          {rematch && (
            <LinkButton href={gamePath(rematch.game)} look="primary" icon={Eye}>
              {say('watch-rematch')}
            </LinkButton>
          )}
        </Card>
        <MoveList
          {...{ game, ply }}
          onLookAt={(to) => setWanted(to < length ? to : Infinity)}
          onFlip={() => setOrientation(opposite)}
        />
        {history.state === FROM_CLASS ? (
          <Button icon={ArrowLeft} onClick={() => history.back()}>
            {say('to-class')}
          </Button>
        ) : (
          <LinkButton href={CLUB_PATH} icon={ArrowLeft}>
            {say('to-club')}
          </LinkButton>
        )}
      </BoardLayout>
    </>
  );
}
