import { expect, test } from 'vitest';
import { raceOf } from '../../course/races.ts';
import { SMALL_GAMES } from '../../course/small-games.ts';
import { boardOf } from '../../exercise/setup.ts';
import { GAME_PICTURES } from './game-pictures.ts';

const menOn = (board) => board.pieces().map((it) => `${it.color} ${it.role}`);

test.each(SMALL_GAMES)(
  'the picture of $id has its men, and true moves',
  (game) => {
    const picture = GAME_PICTURES[game.id];
    const board = boardOf(picture);
    expect(menOn(boardOf(raceOf(game)))).toEqual(
      expect.arrayContaining(menOn(board)),
    );
    for (const { from, to } of picture.arrows)
      expect(board.reach(from)).toContain(to);
    expect(!!picture.stars).toBe(game.aim === 'stars');
  },
);
