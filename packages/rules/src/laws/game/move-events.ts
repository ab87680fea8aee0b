import type { Move } from '../../board/move.ts';
import { writeUci } from '../../notation/uci.ts';
import { endingOf } from '../endings.ts';
import type { Happening } from './events.ts';
import { type Game, occurrencesOf } from './game.ts';

/** A legal move, with the presses and the ending that go with it. */
export function moveEvents(game: Game, move: Move): Happening[] {
  const { position, unpressed, terms, clock } = game;
  const color = position.turn;
  // A player's next move completes their last, pressed or not (6.2.1.2).
  const overdue = unpressed.includes(color) ? unpressed : [];
  const made: Happening[] = [
    ...overdue.map((color) => ({ type: 'press', color }) as const),
    { type: 'move', color, uci: writeUci(move) },
  ];
  const after = position.play(move);
  const ending = endingOf(after, occurrencesOf(game, after) + 1);
  // A move that ends the game needs no press (6.2.1.1).
  if (ending) return [...made, { type: 'end', ending }];
  return clock && !terms.ownPress ? [...made, { type: 'press', color }] : made;
}
