// Chooses the one thing that the card should say now, and what to draw.
import {
  announce,
  type Color,
  describePiece,
  explain,
  type Game,
  type Ruling,
} from 'adoube/rules';
import type { Finding, Words } from '../../coach/finding.ts';
import { whatItAttacks } from '../../coach/last-move.ts';
import { colorName } from '../../coach/phrases.ts';
import { tipsOf } from '../../play/guide.ts';
import { narrate } from '../../play/narration.ts';
import { opponentSeat } from '../../play/record.ts';
import { nameplateOf, viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import type { Tone } from '../board/tone.ts';
import type { Play } from './use-play.ts';

export interface Remark extends Finding {
  readonly tone?: Tone | undefined;
  readonly ruling?: Ruling;
  readonly asides?: readonly Words[];
  /** What it asks of the player, which decides its buttons. */
  readonly asks?:
    | 'resign'
    | 'offer'
    | 'retry'
    | 'answer'
    | 'rematch'
    | 'return'
    | 'look';
}

const say = (headline: string, text: string): Remark => ({
  words: { headline, text },
});

const rule = (ruling: Ruling, viewpoint?: Color, tone?: Tone): Remark => ({
  words: explain(ruling, viewpoint),
  ruling,
  sketch: ruling,
  tone,
});

function lookingBack(game: Game, ply: number): Remark {
  const played = game.plies[ply - 1];
  const text = played ? narrate(played) : 'This is how the game began.';
  return { ...say('Looking back', text), asks: 'return' };
}

function whoseTurn({ game, record }: TableState): Remark {
  const { turn } = game.position;
  const you = viewpointOf(record);
  const last = game.plies.at(-1);
  if (you && you !== turn) {
    const { name } = nameplateOf(opponentSeat(record));
    const text = last
      ? narrate(last)
      : `You play ${colorName(you)}, and ${colorName(turn)} moves first.`;
    return say(`${name} is thinking`, text);
  }
  const headline = you ? 'Your move' : `${colorName(turn)} to move`;
  const tip = tipsOf(record, game).find(({ state }) => state === 'open');
  if (tip) {
    const text = [last && narrate(last), `Tip: ${tip.advice}`].join(' ').trim();
    return say(headline, text);
  }
  if (last) return say(headline, narrate(last));
  return say(
    headline,
    `Pick a ${turn} piece, then a square for it. To win, attack the other king so that it cannot escape.`,
  );
}

function news(state: TableState): Remark {
  const you = viewpointOf(state.record);
  // The computer replies at once, which leaves no time to read of one's own move.
  const plies = you === state.game.position.turn ? 2 : 1;
  const [first, ...rest] = announce(state.game, plies);
  if (!first) return whoseTurn(state);
  const tone = first.kind === 'check' ? 'caution' : undefined;
  const asides = rest.map((notice) => explain(notice, you));
  return { ...rule(first, you, tone), asides };
}

const HASTY: Words = {
  headline: 'That try came too soon',
  text: 'The players take turns, one move each. Now it is your turn again.',
};

function inPlay(state: TableState, play: Play, dots: boolean): Remark {
  const { moment, held, color } = play;
  if (moment?.kind === 'refused') return rule(moment.refusal, color, 'refusal');
  if (moment?.kind === 'looking-at-attacks') {
    return { ...whatItAttacks(state.game), tone: 'caution' };
  }
  const guide = dots && held && describePiece(state.game.position, held.square);
  if (!guide) {
    const remark = news(state);
    const asides = [
      ...(remark.asides ?? []),
      ...(play.wasHasty ? [HASTY] : []),
    ];
    return { ...remark, asides };
  }
  return rule(
    guide,
    color,
    guide.kind === 'how-it-moves' ? undefined : 'caution',
  );
}

const RESIGNING: Remark = {
  ...say(
    'Give up this game?',
    'To resign is to stop playing and let the other player win.',
  ),
  tone: 'caution',
  asks: 'resign',
};

const OFFERING: Remark = {
  ...say(
    'Who offers the draw?',
    'A draw ends the game with no winner, if the other player agrees.',
  ),
  asks: 'offer',
};

const STALLED: Remark = {
  ...say(
    'The computer cannot move',
    'Its chess program did not load, or did not answer. Your game is kept, and nobody is losing time.',
  ),
  tone: 'caution',
  asks: 'retry',
};

export function remarkOn(state: TableState, play: Play, dots: boolean): Remark {
  const { game, record } = state;
  const you = viewpointOf(record);
  if (play.moment?.kind === 'looking-back') return lookingBack(game, play.ply);
  if (game.ending) {
    const { winner } = game.ending;
    const tone = winner && winner === (you ?? winner) ? 'good' : undefined;
    return { ...rule(game.ending, you, tone), asks: 'rematch' };
  }
  if (play.moment?.kind === 'resigning') return RESIGNING;
  if (play.moment?.kind === 'offering') return OFFERING;
  if (state.stalled) return STALLED;
  const remark = inPlay(state, play, dots);
  if (game.offer && game.offer !== you) return { ...remark, asks: 'answer' };
  const haveTheyMoved = game.plies.length > 0 && game.position.turn === you;
  const mayLook =
    record.isGuided && haveTheyMoved && !play.moment && !play.held;
  return mayLook ? { ...remark, asks: 'look' } : remark;
}
