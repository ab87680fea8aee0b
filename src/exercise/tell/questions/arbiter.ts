// How a game stands, what a player may do, and the clock.
import {
  type Color,
  explain,
  type Game,
  opposite,
  type Position,
  parseFen,
  type Ruling,
  type Sighting,
  unwrap,
} from 'adoube/rules';
import say from '#words/questions';
import { sanOf } from '../../../analysis/tactics/steps.ts';
import { sketchOf } from '../../../coach/finding.ts';
import { sentences } from '../../../words/sentences.ts';
import { minutesAndSeconds } from '../../exhibit.ts';
import type {
  ClockTruth,
  DeedTruth,
  Leave,
  StandingTruth,
} from '../../judges/questions/answered.ts';
import { tellWayOut } from '../moves.ts';
import type { Tellers, ToldVerdict } from '../told.ts';
import { byRuling } from './marks.ts';

/** A ring on the king of the side to move, and an arrow for each check. */
export function sketchChecks(position: Position) {
  const king = position.board.kingOf(position.turn);
  if (!king) return undefined;
  const checks = position
    .checkers()
    .map((it) => ({ from: it.square, to: king }));
  return sketchOf([king], checks);
}

const showing = (mate: Position) => ({
  scene: { board: mate.board, lastMove: undefined },
  sketch: sketchChecks(mate),
});

const whyEnded = ({ kind }: Ruling) =>
  kind === 'checkmate' || kind === 'stalemate' ? say(`why-${kind}`) : undefined;

export const STANDING: Tellers<StandingTruth, ToldVerdict> = {
  'in-check': (it, you) => ({
    ...byRuling(it.ruling, you),
    words: say.about(it),
  }),
  'not-in-check': (it) => ({
    words: say.about(it),
    sketch: sketchOf([it.king]),
  }),
  'can-move'(it) {
    const { text, sketch } = tellWayOut(it.wayOut);
    return { words: { headline: say.about(it), text }, sketch };
  },
  ended: ({ ending, army, viewpoint }) => ({
    ruling: ending,
    words: { ...explain(ending, viewpoint), short: whyEnded(ending) },
    sketch: ending.squares.length > 0 ? ending : sketchOf(army),
  }),
  'won-by-help': (it) => ({
    ruling: it.ending,
    words: { ...explain(it.ending), text: say.about(it) },
    ...showing(it.mate),
  }),
  'mate-possible'({ mate }) {
    const words = say('mate-possible');
    if (!mate) return { words };
    const text = sentences(words.text, say('mate-shown'));
    return { words: { ...words, text }, ...showing(mate) };
  },
  'nothing-agreed': (it) => ({ words: say.about(it) }),
  'not-claimed': (it) => ({ words: say.about(it) }),
};

export const tellLeave = (leave: Leave, you: Color): string =>
  leave.kind === 'ruling' ? explain(leave.ruling, you).text : say.about(leave);

const allowed = (it: DeedTruth & { kind: `${Simple}-allowed` }) => ({
  words: { headline: say('you-may'), text: say.about(it) },
});
type Simple = 'offer' | 'adjust' | 'retract' | 'takeback';

/** The arbiter's headline, over the one ground that matters. */
const fallsShort = (ruling: Ruling, text: string) => ({
  ruling,
  words: { headline: explain(ruling).headline, text },
});

function tellDifference({ differs, squares, fen }: Sighting) {
  const move = unwrap(parseFen(fen)).fullmoves;
  return differs && say('not-the-same', { differs, squares, move });
}

const comparing = (game: Game, sightings: readonly Sighting[] = []) => ({
  exhibit: { compared: { game, sightings } },
});

function penalised(
  it: DeedTruth & { kind: 'time-penalty' | 'game-lost' },
  you: Color,
): ToldVerdict {
  const { ruling, offence } = it;
  const { text } = explain(ruling, you);
  const details = [explain(offence, you).text];
  const words = { headline: say.about(it), text, details };
  return { ruling, words, sketch: offence };
}

export const DEEDS: Tellers<DeedTruth, ToldVerdict> = {
  refused: ({ ruling }, you) => byRuling(ruling, you),
  'castling-allowed': (it) => ({
    words: say.about(it),
    sketch: sketchOf([], [it.move]),
  }),
  'legal-move': (it) => ({ words: say.about(it) }),
  'move-allowed': ({ leave }, you) => ({
    words: { headline: say('you-may'), text: tellLeave(leave, you) },
  }),
  'offer-allowed': allowed,
  'adjust-allowed': allowed,
  'retract-allowed': allowed,
  'takeback-allowed': allowed,
  'claim-upheld': ({ ending, game }) => ({
    ...byRuling(ending),
    words: say('claim-upheld', { ending }),
    scene: comparing(game, 'sightings' in ending ? ending.sightings : []),
  }),
  'too-few-repeats'(it) {
    const { sightings } = it.ruling;
    const text = sentences(say.about(it), ...sightings.map(tellDifference));
    return {
      ...fallsShort(it.ruling, text),
      sketch: sketchOf(sightings.flatMap(({ squares }) => squares)),
      scene: comparing(it.game, sightings),
    };
  },
  'too-few-moves'({ ruling }) {
    const moves = Math.floor(ruling.halfmoves / 2);
    return fallsShort(ruling, say('too-few-moves', { moves }));
  },
  'count-restarted': ({ ruling, step }) => ({
    ...fallsShort(ruling, say('count-restarted', { step, san: sanOf(step) })),
    sketch: sketchOf([], [step.move]),
  }),
  'no-penalty'(it, you) {
    const said = say.about(it);
    const told = byRuling(it.offence, you);
    const words = { ...said, text: sentences(told.words.text, said.text) };
    return { ...told, words };
  },
  'time-penalty': penalised,
  'game-lost': penalised,
};

function tellRunning(it: ClockTruth & { kind: 'pressed' | 'not-pressed' }) {
  const { clocks, running, move } = it;
  return {
    words: say.about({ ...it, other: opposite(running) }),
    sketch: move && sketchOf([], [move]),
    scene: { exhibit: { clocks: { ...clocks, running } } },
  };
}

export const CLOCKS: Tellers<ClockTruth, ToldVerdict> = {
  pressed: tellRunning,
  'not-pressed': tellRunning,
  'time-shown'({ sum, clocks, step: { move, after } }, you) {
    const time = minutesAndSeconds(clocks.left[you]);
    const used = Math.max(0, sum.thinks - sum.delay);
    return {
      words: say('time-shown', { ...sum, time, used }),
      sketch: sketchOf([], [move]),
      scene: { board: after.board, lastMove: move, exhibit: { clocks } },
    };
  },
};
