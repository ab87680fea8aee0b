// A little game, in words and marks.
import { type Color, makeSan, opposite } from 'adoube/rules';
import common from '#words/common';
import say from '#words/races';
import { sketchOf, type Telling } from '../../coach/finding.ts';
import { labelled } from '../../coach/short-words.ts';
import type {
  Race,
  RaceHint,
  RaceQuestion,
  RaceStanding,
  RaceVerdict,
} from '../small-games/facts.ts';
import { goalOf, movesLeft } from '../small-games/race.ts';
import type {
  Tellers,
  ToldQuestion,
  ToldStanding,
  ToldVerdict,
} from './told.ts';

/** The count is told from here down. */
const FEW_MOVES = 5;
/** For any other aim, a score is a capture or the end. */
const SCORED = ['stars', 'checks', 'points'];

const askOf = (race: Race, color: Color) => say('goal', goalOf(race, color));

const hintOf = (race: Race, color: Color) => say('hint', goalOf(race, color));

/** The values that name the sides. */
function castOf(told: Omit<RaceStanding, 'kind'>, color: Color) {
  const { race, rival, isShared } = told;
  return { rival, aim: race.rules.aim, you: isShared ? undefined : color };
}

/** What is worth saying of the latest move by each side, the newer first. */
function newsIn(standing: RaceStanding, you: Color): string | undefined {
  const { race } = standing;
  const cast = castOf(standing, you);
  const deed = race.deeds.slice(-2).findLast((it) => it.gain || it.captured);
  const { gain = 0, captured, piece } = deed ?? {};
  const facts = piece && { ...cast, side: piece.color, gain };
  if (facts && gain > 0 && SCORED.includes(cast.aim))
    return say('scored', facts);
  if (race.position?.isCheck()) return say('check');
  if (facts && captured) return say('took', { ...facts, captured });
  const left = movesLeft(race);
  const isCounted = left <= FEW_MOVES || race.rules.moves;
  return isCounted ? say('moves-left', { left }) : undefined;
}

/** The last move, which a game may ask the learner to read. */
function lastMoveIn(standing: RaceStanding, you: Color): string | undefined {
  const { deeds, rules } = standing.race;
  const last = deeds.at(-1);
  if (!last) return undefined;
  const { piece, move, before } = last;
  const facts = { ...castOf(standing, you), side: piece.color };
  return before && rules.tells === 'notation'
    ? say('played', { ...facts, san: makeSan(before, move) })
    : say('moved', { ...facts, piece, move });
}

export const RACE_QUESTIONS: Tellers<RaceQuestion, ToldQuestion> = {
  race: ({ race }, you) => ({
    ask: askOf(race, you),
    hint: hintOf(race, you),
  }),
};

export const RACE_STANDINGS: Tellers<RaceStanding, ToldStanding> = {
  racing(standing, you) {
    const { race } = standing;
    const [headline, moved] = [newsIn, lastMoveIn].map((it) =>
      it(standing, you),
    );
    if (moved && race.rules.tells)
      return { headline, text: moved, short: headline ?? moved };
    return { headline, text: headline && askOf(race, you), spoken: moved };
  },
};

export const RACE_HINTS: Tellers<RaceHint, Telling> = {
  'race-hint': ({ race }, you) => ({
    words: labelled(common('hint'), hintOf(race, you)),
  }),
};

export const RACE_VERDICTS: Tellers<RaceVerdict, ToldVerdict> = {
  'no-taking': ({ move }) => ({
    words: say('no-taking'),
    sketch: { squares: [], crosses: [move.to], arrows: [] },
  }),
  'race-over'(verdict, you) {
    const { end, race } = verdict;
    const { winner } = end;
    const cast = castOf(verdict, you);
    const side = winner ?? race.turn;
    const facts = { ...cast, side, loser: opposite(side), hasWinner: !!winner };
    const headline = winner ? say('wins', facts) : say('nobody-wins');
    const { kind } = end;
    const text = say(kind, { ...facts, ...goalOf(race, side) });
    const last = race.deeds.at(-1)?.move.to;
    const ring = kind === 'mated' ? race.board.kingOf(race.turn) : last;
    return { words: { headline, text }, sketch: sketchOf(ring ? [ring] : []) };
  },
};
