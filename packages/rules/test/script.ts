// A game told in a few words: "e4 press @g8 claim:Ng8".
import { act, clockOwner, unwrap } from '../src/index.ts';

export function actionIn(game, word) {
  const { turn } = game.position;
  const [type, move] = word.split(':');
  if (word.startsWith('@')) {
    return {
      type: 'touch',
      color: turn,
      square: word.slice(1, 3),
      to: word.slice(3) || undefined,
    };
  }
  if (/^(press|retract)$/.test(type))
    return { type, color: move ?? clockOwner(game) };
  if (/^(claim|adjust|resume|offer)$/.test(type))
    return { type, color: turn, move };
  return { type: 'move', move: word };
}

export const run = (game, script) =>
  script
    .split(' ')
    .reduce((so, word) => unwrap(act(so, actionIn(so, word))), game);

export const refusalOf = (game, word) => act(game, actionIn(game, word)).error;
