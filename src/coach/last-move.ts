// What the opponent's last move attacks.
import { type Game, positionAt } from 'adoube/rules';
import { type Attack, newAttacks } from '../tactics/attacks.ts';
import { winOn } from '../tactics/exchange.ts';
import { type Finding, sketchAttacks, sketchOf } from './finding.ts';
import { capitalised, the, your } from './phrases.ts';

/** The attacks begun by the move that made `ply` plies. */
export function attacksBegunAt(game: Game, ply: number): Attack[] {
  const [before, after] = [positionAt(game, ply - 1), positionAt(game, ply)];
  return newAttacks(before.board, after.board, after.turn);
}

function sentenceOn(game: Game, { attacker, victim }: Attack): string {
  const attack = capitalised(`${the(attacker)} attacks ${your(victim)}`);
  if (victim.role === 'king') return `${attack}. That is check.`;
  return winOn(game.position.board, victim.square)
    ? `${attack}, and it is in danger.`
    : `${attack}, but taking it would win nothing.`;
}

export function whatItAttacks(game: Game): Finding {
  const attacks = attacksBegunAt(game, game.plies.length);
  const [text, ...details] = attacks.map((it) => sentenceOn(game, it));
  if (text) {
    const words = { headline: 'What that move attacks', text, details };
    return { words, sketch: sketchAttacks(attacks) };
  }
  const to = game.plies.slice(-1).map(({ move }) => move.to);
  return {
    words: {
      headline: 'Nothing new is attacked',
      text: 'That move attacks none of your pieces. It is still worth looking, every time.',
    },
    sketch: sketchOf(to),
  };
}
