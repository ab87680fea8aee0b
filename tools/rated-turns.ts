// The moves that rated people made, from any PGN.
import {
  type Move,
  type PgnGame,
  PgnReader,
  type Position,
} from 'adoube/rules';
import { textOf } from '../src/cli/input.ts';
import type { Step } from '../src/opponents/model/scene.ts';
import type { Situation } from '../src/opponents/opponent.ts';

export interface Turn extends Situation {
  readonly move: Move;
  readonly rating: number;
}

async function* gamesIn(path: string): AsyncGenerator<PgnGame> {
  const reader = new PgnReader();
  for await (const chunk of textOf(path)) yield* reader.push(chunk);
  yield* reader.end();
}

function turnsOf(game: PgnGame): Turn[] {
  const tree = game.tree();
  if (!tree) return [];
  const steps: Step[] = [];
  const turns: Turn[] = [];
  let position: Position = tree.start;
  for (const { move } of tree.moves) {
    if (!move) break;
    const rating = Number(
      game.tags.get(position.turn === 'white' ? 'WhiteElo' : 'BlackElo'),
    );
    if (rating > 0) turns.push({ position, steps: [...steps], move, rating });
    steps.push({ before: position, move });
    position = position.play(move);
  }
  return turns;
}

/** Each game's turns. Bullet is left out: it is more hurry than chess. */
export async function* ratedGames(
  paths: readonly string[],
): AsyncGenerator<Turn[]> {
  for (const path of paths) {
    for await (const game of gamesIn(path)) {
      if (!/bullet/i.test(game.tags.get('Event') ?? '')) yield turnsOf(game);
    }
  }
}
