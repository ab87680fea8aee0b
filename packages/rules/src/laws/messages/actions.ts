import type { ActionRefusal } from '../game/actions.ts';
import { shortfallOf } from './irregularities.ts';
import type { Catalogue } from './voice.ts';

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
  'nothing-to-claim': (facts) => [
    'No draw to claim yet',
    'A claim needs the same position three times, or 50 moves each with no capture and no pawn move.',
    shortfallOf(facts),
  ],
  'claim-after-touch': () => [
    'Too late to claim this turn',
    'A claim has to come before a piece is touched. There may be another chance next turn.',
  ],
  'adjust-out-of-turn': () => [
    'Adjust on your own time',
    'A player may straighten pieces only on their own turn, while their own clock is running.',
  ],
  'pressed-for-you': () => [
    'No need to press',
    'In this game the clock changes sides by itself.',
  ],
  'not-your-clock': () => [
    'That clock is not running',
    'A player presses the clock after their own move, to stop their own time.',
  ],
  'move-first': () => [
    'Move first, then press',
    'The clock is pressed after the move. In a tournament, pressing it without moving is an illegal move.',
  ],
  'move-stands': () => [
    'That move stands',
    'It was a legal move. Once the piece is let go, it has to stay there.',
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
