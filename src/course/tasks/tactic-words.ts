// What is said about a tactic: the question, the praise, and why a move is not it.
import { sketchOf } from '../../coach/finding.ts';
import { capitalised, listed } from '../../coach/phrases.ts';
import { MOTIF_NAMES } from '../../coach/tell-motif.ts';
import { sentences, tradeIn } from '../../coach/voice.ts';
import { dangersTo } from '../../tactics/exchange.ts';
import { forces } from '../../tactics/force.ts';
import type { Motif } from '../../tactics/motifs/motif.ts';
import { type Played, played } from '../../tactics/steps.ts';
import type { Trick } from '../exercise.ts';
import { type Feedback, otherWay, right, wrong } from '../task.ts';
import { theyCould } from './refutation.ts';

export const TRICKS: Record<Trick, { ask: string; hint: string }> = {
  hangingPiece: {
    ask: 'Take a piece that has no guard',
    hint: 'Look at each piece that you can take. Could anything take back?',
  },
  fork: {
    ask: 'Win something with a fork',
    hint: 'Find two targets. From which safe square could one piece attack them both?',
  },
  pin: {
    ask: 'Win something with a pin',
    hint: 'Look for two enemy pieces on one line, with the dearer one behind.',
  },
  skewer: {
    ask: 'Win something with a skewer',
    hint: 'Look for two enemy pieces on one line. Attack the dearer one, so that it must step aside.',
  },
  discoveredAttack: {
    ask: 'Win with a discovered attack',
    hint: 'Which of your pieces stands in another’s way? Move it with a threat of its own.',
  },
  doubleCheck: {
    ask: 'Win with a double check',
    hint: 'Uncover a check, and give check with the piece that moves as well.',
  },
};

export function praiseOf({ kind, attackers, targets }: Motif): string {
  const by = listed(attackers.map(({ role }) => role));
  const names = targets.map(({ role }) => `the ${role}`);
  const [front, back] = names;
  const isPair = names.length === 2 && front === back;
  const told: Partial<Record<Motif['kind'], string>> = {
    fork: `Your ${by} attacked ${isPair ? `both ${targets[0]?.role}s` : listed(names)} at once.`,
    pin: `Your ${by} pinned ${front} to ${back}.`,
    skewer: `Your ${by} attacked ${front}, with ${back} behind it.`,
    discoveredAttack: `You uncovered your ${by}’s attack on ${front}.`,
    doubleCheck: `Your ${by} both gave check, so the king had to move.`,
  };
  return told[kind] ?? `Nothing was guarding ${front}.`;
}

export function triumph(
  line: readonly Played[],
  motif: Motif | undefined,
): Feedback {
  const last = line.at(-1);
  if (!last) throw new Error('No move has been made');
  const sketch = sketchOf([last.move.to]);
  if (last.after.isCheckmate())
    return right('Checkmate!', 'That is the best prize of all.', sketch);
  const { won, lost } = tradeIn(line, last.piece.color);
  const isNamed = motif && motif.kind !== 'hangingPiece';
  return right(
    isNamed ? `${capitalised(MOTIF_NAMES[motif.kind])}!` : 'Well spotted!',
    sentences(
      motif && praiseOf(motif),
      `You win ${won}${lost && `, and give up only ${lost}`}.`,
    ),
    sketch,
  );
}

/** For a move that loses nothing. `base` is the learner's lead at the start. */
export function fallsShort(step: Played, base: number): Feedback {
  const { after, piece, landed } = step;
  const dangers = dangersTo(after.board, after.turn).map(
    ({ victim }) => victim.square,
  );
  // The plainest defence is a capture, and after that running away.
  const plainness = ({ captured, move }: Played) =>
    captured ? 2 : Number(dangers.includes(move.from));
  const defence = forces(after, piece.color, base + 1, 2)
    ? undefined
    : after
        .legalMoves()
        .map((move) => played(after, move))
        .filter((it) => !forces(it.after, piece.color, base + 1, 1))
        .sort((a, b) => plainness(b) - plainness(a))[0];
  if (!defence)
    return otherWay(
      'There is more to win',
      'That could win something too, but there is a surer way to a bigger prize.',
      sketchOf([landed.square]),
    );
  const isForcing = after.isCheck() || step.captured || dangers.length > 0;
  if (!isForcing) {
    const text =
      'That gives no check and puts nothing in danger, so they get a free turn to make things safe.';
    return wrong('Too quiet', text, sketchOf([landed.square]));
  }
  const text = sentences(
    `${theyCould(defence)}, and then there is nothing quick to win.`,
  );
  return wrong(
    'They have an answer',
    text,
    sketchOf([defence.move.from], [defence.move]),
  );
}
