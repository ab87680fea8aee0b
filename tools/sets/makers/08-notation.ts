// Reading and writing moves.
import { ordinarySteps, sanOf } from '../../../src/analysis/tactics/steps.ts';
import { oneOf } from '../../../src/exercise/chance.ts';
import { balanceOf } from '../asks.ts';
import { along, type Make, type Maker } from '../maker.ts';
import { inGames, type Men, type Spot } from '../spots.ts';

type Asks = 'read' | 'write';

/** A move that is written in such a form, and gives nothing away. */
function written(
  asks: Asks | 'either',
  form: RegExp,
  men: Men = [6, 30],
): Make {
  const movesIn = ({ position }: Spot) =>
    ordinarySteps(position)
      .filter((it) => form.test(sanOf(it)) && balanceOf(it) >= 0)
      .map(sanOf);
  return inGames(
    (spot, { random }) => {
      const move = oneOf(movesIn(spot), random);
      const either = random() < 0.35 ? 'read' : 'write';
      const goal = {
        kind: 'notation',
        asks: asks === 'either' ? either : asks,
      } as const;
      return move ? { ...goal, move } : undefined;
    },
    { men, holds: (spot) => movesIn(spot)[0] },
  );
}

const plainMoves = (asks: Asks): Maker => ({
  pawn: { make: written(asks, /^[a-h][2-7]$/), to: 0.4 },
  piece: { make: written(asks, /^[KQRBN][a-h][1-8]$/), to: 0.7, share: 2 },
  capture: {
    make: written(asks, /^[KQRBN]x[a-h][1-8]$/),
    from: 0.2,
    share: 1.5,
  },
  check: { make: written(asks, /^[QRBN][a-h][1-8]\+$/), from: 0.4 },
  both: { make: written(asks, /^[QRBN]x[a-h][1-8]\+$/), from: 0.6 },
  mate: { make: written(asks, /^[QRBN]x?[a-h][1-8]#$/, [6, 22]), from: 0.6 },
});

/** More and more moves of a game, from further and further into it. */
const replay: Make = ({ level, game, color }) => {
  const from = 2 * along(level, 1, 9) + (color === 'white' ? 0 : 1);
  const to = from + along(level, 1, 6);
  const moves = game().slice(0, to).map(sanOf);
  if (moves.length < to) return undefined;
  return {
    played: moves.slice(0, from).join(' '),
    goal: {
      kind: 'notation',
      asks: 'replay',
      moves: moves.slice(from).join(' '),
    },
  };
};

export default {
  'reading-moves': plainMoves('read'),
  'writing-moves': plainMoves('write'),
  'special-signs': {
    kingside: { make: written('either', /^O-O$/), to: 0.5 },
    queenside: { make: written('either', /^O-O-O$/), to: 0.7 },
    pawn: { make: written('either', /^[a-h]x[a-h][2-7]$/), to: 0.7 },
    promotion: { make: written('either', /^[a-h][18]=Q$/, [4, 18]), to: 0.7 },
    file: {
      make: written('either', /^[RN][a-h][a-h][1-8]$/),
      from: 0.25,
      share: 1.5,
    },
    rank: {
      make: written('either', /^[RN][1-8][a-h][1-8]$/, [5, 24]),
      from: 0.5,
    },
    several: {
      make: written('either', /^[RN][a-h1-8]x|=Q[+#]|x..=/, [6, 22]),
      from: 0.7,
      share: 1.5,
    },
  },
  'replaying-a-game': { replay: { make: replay } },
} satisfies Record<string, Maker>;
