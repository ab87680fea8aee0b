// The first moves of a game, and looking at theirs.
import { attackersOf } from '../../../src/analysis/tactics/safety.ts';
import { ordinarySteps } from '../../../src/analysis/tactics/steps.ts';
import { blunderIn } from '../../../src/exercise/judges/moves/refutation.ts';
import { castleNow, chaseTheQueen, pawnToCentre, whenCalm } from '../asks.ts';
import { dangers, isEven, isUnhurried, prizes, yours } from '../boards.ts';
import { goodMove, question, squares } from '../goals.ts';
import { along, type Maker } from '../maker.ts';
import { type Ask, type Holds, inGames, inOpenings } from '../spots.ts';

/** All that is attacked is attacked by the piece that has just moved. */
const newlyAttacked: Ask = (spot, { level }) => {
  const { board, last, position } = spot;
  const attacked = yours(spot).filter((it) => attackersOf(board, it)[0]);
  const isNew = attacked.every((it) =>
    attackersOf(board, it).some(({ square }) => square === last?.move.to),
  );
  return isNew && !position.isCheck() && isEven(spot, 3)
    ? question(
        spot,
        { kind: 'mark', asks: 'attacked' },
        squares(along(level, 1, 2), 3),
      )
    : undefined;
};

const hasNewDanger: Holds = (spot, { level }) => {
  const [danger, more] = dangers(spot);
  return (
    danger &&
    !more &&
    danger.attacker.square === spot.last?.move.to &&
    (level > 0.5 || danger.victim.role !== 'pawn') &&
    isEven(spot) &&
    isUnhurried(spot) &&
    // A check would only put the danger off.
    !ordinarySteps(spot.position).some((it) => it.givesCheck)
  );
};

const save: Ask = (spot, slot) => {
  const square = dangers(spot)[0]?.victim.square;
  return square && goodMove(spot, [{ kind: 'save', square }], slot);
};

/** The piece that has just moved can be won. */
const hasGift: Holds = (spot) => {
  const [prize, more] = prizes(spot);
  return (
    prize &&
    !more &&
    prize.victim.square === spot.last?.move.to &&
    !spot.last.captured &&
    prize.points > 1 &&
    isEven(spot) &&
    !spot.position.isCheck() &&
    !dangers(spot).some((it) => it.attacker.square !== prize.victim.square)
  );
};

const take: Ask = (spot, slot) => {
  const takings = ordinarySteps(spot.position).filter(
    (it) => it.move.to === spot.last?.move.to,
  );
  return takings.some(blunderIn)
    ? undefined
    : goodMove(spot, [{ kind: 'safe' }, { kind: 'win-most' }], slot);
};

const AFTER_A_MOVE = { men: [7, 30], withLast: true } as const;

export default {
  opening: {
    centre: {
      make: inOpenings(
        pawnToCentre({ kind: 'plan', plan: 'centre-pawn' }, { kind: 'safe' }),
        [1, 11],
      ),
    },
    develop: {
      make: inOpenings(
        whenCalm({ kind: 'plan', plan: 'develop' }, { kind: 'safe' }),
        [2, 14],
      ),
      share: 1.5,
    },
    castle: { make: inOpenings(castleNow, [5, 14]), from: 0.2, share: 0.6 },
    queen: { make: inOpenings(chaseTheQueen, [3, 9]), from: 0.4, share: 0.5 },
  },
  'their-move': {
    attacked: { make: inGames(newlyAttacked, AFTER_A_MOVE) },
    save: {
      make: inGames(save, { ...AFTER_A_MOVE, holds: hasNewDanger }),
      share: 1.3,
    },
    take: { make: inGames(take, { ...AFTER_A_MOVE, holds: hasGift }) },
  },
} satisfies Record<string, Maker>;
