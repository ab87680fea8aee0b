import type { ActionRefusal } from '../game/actions.ts';
import { type Catalogue, countOf } from './voice.ts';

export const ACTIONS: Catalogue<ActionRefusal> = {
  'out-of-turn': ({ turn }, { your, you }) => [
    `It is ${your(turn)} turn`,
    `The players take turns, one move each. Wait for ${you(turn)} to move.`,
  ],
  'game-over': () => [
    'The game is over',
    'Once a game has ended, nothing more can be played.',
  ],
  'awaiting-verdict': () => [
    'Play has stopped',
    'The result is being worked out.',
  ],
  'no-verdict-due': () => [
    'Nothing to decide',
    'Nobody has resigned or run out of time.',
  ],
  'flag-not-fallen': () => [
    'There is still time',
    'Neither player has run out of time.',
  ],
  'game-paused': () => [
    'The game is paused',
    'Play goes on once the clock is started again.',
  ],
  'game-not-paused': () => ['The game is not paused', 'Play is going on.'],
  'too-early-to-draw': () => [
    'Too soon for a draw',
    'Both players must make a move before they can agree to a draw.',
  ],
  'offer-stands': () => [
    'A draw is already offered',
    'The offer lasts until the other player answers it or makes a move.',
  ],
  'no-offer': () => [
    'No draw to answer',
    'The other player is not offering a draw.',
  ],
  'claim-out-of-turn': () => [
    'Claim on your own turn',
    'Only the player whose turn it is may claim a draw.',
  ],
  'nothing-to-claim': ({ occurrences, halfmoves }) => [
    'No draw to claim yet',
    'A claim needs the same position three times, or 50 moves each with no capture and no pawn move.',
    [
      `This position has come up ${countOf(occurrences, 'time')}.`,
      `The count stands at ${countOf(halfmoves >> 1, 'move')} each.`,
    ],
  ],
  'no-takebacks': () => [
    'Moves stand in this game',
    'The players chose to play without takebacks, so a move that is made stays made.',
  ],
  'nothing-to-take-back': () => [
    'Nothing to take back',
    'A move has to be made before it can be taken back.',
  ],
};
