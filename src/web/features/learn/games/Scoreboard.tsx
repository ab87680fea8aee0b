// The goal as a picture: for each side, a row of places to fill.

import { type Color, opposite, type PlacedPiece } from 'adoube/rules';
import { Castle, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/small-game-page';
import type { Race } from '../../../../exercise/small-games/facts.ts';
import { LEVELS, type Level } from '../../../../exercise/small-games/levels.ts';
import { endOf, goalOf } from '../../../../exercise/small-games/race.ts';
import { PieceBadge, PieceIcon } from '../../../board/PieceIcon.tsx';
import { useSignal } from '../../../host/signal.ts';
import { Confetti } from '../../../kit/art/Confetti.tsx';
import { Face } from '../../../kit/art/Face.tsx';
import { Portrait } from '../../../kit/art/Portrait.tsx';
import { Star, Stars } from '../../../kit/art/Stars.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { profile } from '../../../storage/profile.ts';
import styles from './Games.module.css';
import { nameOf } from './LevelChoice.tsx';
import { moodOf } from './mood.ts';

const takenBy = ({ deeds }: Race, color: Color): PlacedPiece[] =>
  deeds.flatMap((it) => (it.piece.color === color && it.captured) || []);

function tallyOf(race: Race, color: Color) {
  const { aim, target: of } = goalOf(race, color);
  const isMate = aim === 'mate' && endOf(race)?.winner === color;
  return { done: isMate ? 1 : Math.min(race.scores[color], of), of };
}

function tokenOf(race: Race, color: Color, nth: number): ReactNode {
  const enemy = opposite(color);
  switch (goalOf(race, color).aim) {
    case 'captures': {
      const piece = takenBy(race, color)[nth];
      return piece && <PieceIcon {...piece} />;
    }
    case 'hunt':
      return <PieceIcon {...{ color: enemy, role: 'pawn' }} />;
    case 'far-end':
      return <Flag />;
    case 'castling':
      return <Castle />;
    default:
      return <PieceIcon {...{ color: enemy, role: 'king' }} />;
  }
}

function Tokens({ race, color }: { race: Race; color: Color }) {
  const { done, of } = tallyOf(race, color);
  const { aim } = race.rules;
  if (aim === 'points') {
    return (
      <>
        <Meter {...{ done, of }} />
        <b>{say('points', { done, of })}</b>
      </>
    );
  }
  return Array.from({ length: of }, (_, nth) => nth).map((nth) =>
    aim === 'stars' ? (
      <Star key={nth} isEarned={nth < done} />
    ) : (
      <span key={nth} className={styles.token} data-won={nth < done}>
        {tokenOf(race, color, nth)}
      </span>
    ),
  );
}

interface SideProps {
  race: Race;
  color: Color;
  name: string;
  picture: ReactNode;
}

function Side({ race, color, name, picture }: SideProps) {
  const label = say('tally', { name, ...tallyOf(race, color) });
  // In a hunt for the king, Black only runs.
  const hasGoal = race.rules.aim !== 'mate' || color === 'white';
  return (
    <div className={styles.side} role="img" aria-label={hasGoal ? label : name}>
      <span className={styles.who}>{picture}</span>
      {hasGoal && <Tokens {...{ race, color }} />}
    </div>
  );
}

interface Props {
  race: Race;
  you: Color;
  /** With none, two people play. */
  rival: Level | undefined;
  isWon: boolean;
}

export function Scoreboard({ race, you, rival, isWon }: Props) {
  const portrait = <Portrait learner={useSignal(profile)} />;
  const person = (color: Color) => ({
    name: say('color', { color }),
    picture: <PieceBadge {...{ color, role: 'rook' }} />,
  });
  const [mine, theirs] = rival
    ? [
        { name: say('you'), picture: portrait },
        {
          name: nameOf(rival),
          picture: <Face opponent={rival} mood={moodOf(race, you)} />,
        },
      ]
    : [person(you), person(opposite(you))];
  return (
    <div className={styles.scores}>
      <Side {...{ race, ...mine }} color={you} />
      <Side {...{ race, ...theirs }} color={opposite(you)} />
      {isWon && rival && (
        <div className={styles.cheer} aria-hidden="true">
          <div>
            <Confetti />
            {portrait}
            <Stars count={LEVELS.indexOf(rival) + 1} />
          </div>
        </div>
      )}
    </div>
  );
}
