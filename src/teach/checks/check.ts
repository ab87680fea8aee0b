// What Stockfish has against a teacher's answer. It only advises.
import { type Move, makeFen, type Position } from 'adoube/rules';
import { isMatedIn } from '../../analysis/tactics/forced-mate.ts';
import {
  isSameMove,
  type Played,
  played,
  playedLine,
  sanOf,
  stepsFrom,
} from '../../analysis/tactics/steps.ts';
import { ENOUGH } from '../../analysis/tactics/winnings.ts';
import {
  type Analyst,
  type Assessment,
  byReply,
  capped,
  chancesOf,
} from '../../coach/analyst.ts';
import { type Criticism, criticise } from '../../coach/criticism.ts';
import { type Case, isPlain, LONGEST, missBy } from '../../coach/reason.ts';
import { MISTAKE } from '../../coach/review.ts';
import { fullForecast } from '../../coach/setbacks/forecast.ts';
import { reasonFor } from '../../coach/simplest.ts';
import {
  type Choice,
  choicesAt,
  isRight,
  type Path,
  type Spot,
} from '../answer.ts';

/** One of the pupil's turns, with the teacher's moves for it. */
export interface Turn {
  readonly path: Path;
  readonly position: Position;
  readonly answer: Choice;
  readonly choices: readonly Choice[];
  /** The teacher's line goes on to checkmate. */
  readonly endsInMate: boolean;
}

type Finding =
  | {
      /** A `weaker` move still wins. */
      readonly kind: 'unsound' | 'weaker';
      readonly better: Played;
      readonly why: Criticism | undefined;
    }
  | {
      readonly kind: 'quicker-mate';
      readonly better: Played;
      readonly moves: number;
    }
  | { readonly kind: 'as-good' | 'not-wrong' | 'also-mates' | 'many-as-good' };

export type Warning = Finding & {
  /** To its turn. */
  readonly path: Path;
  /** The move that it is about. */
  readonly step: Played;
  readonly isAnswer: boolean;
  /** Where the teacher's line mates: the rest of the mate by Stockfish's move. */
  readonly line: readonly Played[];
};

/** The runner takes any checkmate, and not every question is about the best move. */
export const isAlarm = ({ kind }: Warning): boolean =>
  kind !== 'also-mates' && kind !== 'many-as-good';

/** docs/teach.md states it. */
export const MOST_TURNS = 12;

const LINES = 5;
const NODES = 150_000;
/** With so many rivals, the question is not about the best move. */
const MANY = 4;
/** In moves: a longer mate is just a won game. */
const SHORT_MATE = 3;
/** In centipawns. */
const [WINNING, CLOSE, PIECE] = [300, 35, 200];
/** The further ahead, the less a pawn more or less matters. */
const CLOSE_SHARE = 0.15;

/** Those that a pupil can reach, the earliest first. A bare board has none. */
export function turnsFrom(start: Spot): Turn[] {
  const turns: Turn[] = [];
  const spots = [start];
  for (const spot of spots) {
    const { path, situation, rest } = spot;
    const choices = choicesAt(spot);
    const [answer, position] = [choices[0], situation.position];
    if (!answer || !position) continue;
    const endsInMate =
      rest.length % 2 === 1 && /#/.test(`${rest.at(-1)?.move}`);
    // One more than is checked, to show that there are more.
    if (
      turns.push({ path, position, answer, choices, endsInMate }) > MOST_TURNS
    )
      break;
    spots.push(
      ...choices.filter(isRight).flatMap((it) => choicesAt(it)[0] ?? []),
    );
  }
  return turns;
}

/** Turns with the same key get the same warnings. */
export const keyOfTurn = (turn: Turn): string =>
  JSON.stringify([
    makeFen(turn.position),
    turn.path,
    turn.endsInMate,
    turn.choices.map((it) => [it.san, it.standing]),
  ]);

/** What a dismissal is stored as. */
export const keyOfWarning = ({ kind, path, step }: Warning): string =>
  [kind, ...path, sanOf(step)].join(' ');

/** A move, with what comes of it for its mover. Its `line` starts with it. */
interface Weighed extends Assessment {
  readonly step: Played;
}

const mateBy = ({ mate = 0 }: Assessment) => (mate > 0 ? mate : Infinity);

/** In how many moves its mover is mated, if that is soon. */
const doomOf = ({ mate = 0 }: Assessment) =>
  mate < 0 && -mate <= SHORT_MATE ? -mate : Infinity;

const isPawnEnding = ({ board }: Position): boolean =>
  board.pieces().every(({ role }) => role === 'king' || role === 'pawn');

/** There the size of a lead means nothing: it is won or it is not. */
const bothWinEnding = (a: Weighed, b: Weighed): boolean =>
  isPawnEnding(a.step.before) && Math.min(a.score, b.score) >= WINNING;

/** In a dead draw or a won game the score hardly moves, but a rook is still a rook. */
function winsLess(rival: Weighed, answer: Weighed): boolean {
  const isFlat = answer.score >= 2 * WINNING || Math.abs(answer.score) <= CLOSE;
  if (!isFlat || mateBy(rival) <= SHORT_MATE) return false;
  const reply = { ...rival, line: rival.line.slice(1) };
  const it = { step: rival.step, best: answer, reply };
  return (missBy(it, answer.line, LONGEST)?.points ?? 0) >= ENOUGH;
}

function isAsGood(rival: Weighed, answer: Weighed, turn: Turn): boolean {
  const mate = mateBy(answer);
  if (mate <= SHORT_MATE || (turn.endsInMate && mate < Infinity))
    return mateBy(rival) <= mate;
  if (doomOf(rival) < doomOf(answer)) return false;
  const lead = capped(answer.score);
  const slack = Math.max(CLOSE, CLOSE_SHARE * Math.abs(lead));
  if (bothWinEnding(rival, answer)) return true;
  return capped(rival.score) >= lead - slack && !winsLess(rival, answer);
}

/** Mates in one and two are all found by trying, which an engine may not do. */
function provedMates(position: Position): Weighed[] {
  return stepsFrom(position).flatMap((step) => {
    const mate = [1, 2].find((moves) => isMatedIn(step.after, moves - 1));
    return mate ? { step, mate, score: Infinity, line: [step.move] } : [];
  });
}

/** The best few, the best first. */
async function bestMoves(analyst: Analyst, turn: Turn): Promise<Weighed[]> {
  const { position, choices } = turn;
  const lines = LINES + Math.min(LINES, choices.filter(isRight).length - 1);
  const found = await analyst.lines(position, {
    nodes: NODES,
    lines,
    isFresh: true,
  });
  const searched = found.flatMap((it) =>
    it.line[0] ? { ...it, step: played(position, it.line[0]) } : [],
  );
  const mates = provedMates(position).map((it) => {
    const known = weightOf(searched, it.step.move);
    return known && known.mate === it.mate ? known : it;
  });
  return [...mates.sort((a, b) => mateBy(a) - mateBy(b)), ...searched].filter(
    ({ step }, i, all) => !weightOf(all.slice(0, i), step.move),
  );
}

const weightOf = (all: readonly Weighed[], move: Move) =>
  all.find(({ step }) => isSameMove(step.move, move));

/** How sure it is that a move falls short: a piece in a won game needs proof. */
function shortfall(it: Weighed, best: Weighed) {
  if (mateBy(best) <= SHORT_MATE)
    return mateBy(it) > mateBy(best) ? 'sure' : undefined;
  if (doomOf(it) + 1 < doomOf(best)) return 'sure';
  if (mateBy(it) < Infinity || bothWinEnding(it, best)) return undefined;
  if (chancesOf(best.score) - chancesOf(it.score) >= MISTAKE) return 'sure';
  return best.score - it.score >= PIECE ? 'likely' : undefined;
}

async function faultIn(
  analyst: Analyst,
  it: Weighed,
  found: Case & { readonly best: Weighed },
): Promise<Finding | undefined> {
  const { step, best } = found;
  const sureness = shortfall(it, best);
  if (!sureness) return undefined;
  const better = best.step;
  const [moves, isWinning] = [mateBy(best), it.score >= WINNING];
  if (moves <= SHORT_MATE && isWinning)
    return { kind: 'quicker-mate', better, moves };
  const reason = await reasonFor(analyst, found);
  if (sureness === 'likely' && !(reason && isPlain(reason))) return undefined;
  const forecast = await fullForecast(analyst, found);
  const why = criticise(step, { reason, forecast, better: better.move });
  return { kind: isWinning ? 'weaker' : 'unsound', better, why };
}

/** A sacrifice may look bad from afar, so it gets a search of its own. */
async function examine(analyst: Analyst, step: Played, all: Weighed[]) {
  const [best, known] = [all[0], weightOf(all, step.move)];
  if (!best || (known && !shortfall(known, best))) return { weighed: known };
  const reply = await analyst.assess(step.after, NODES, true);
  const deeper = { step, ...byReply(step.move, reply) };
  const weighed = known && mateBy(known) < mateBy(deeper) ? known : deeper;
  const fault = await faultIn(analyst, weighed, { step, best, reply });
  return { weighed, fault };
}

function restOfMate({ position, endsInMate }: Turn, it?: Weighed): Played[] {
  const line = playedLine(position, it?.line ?? []);
  const isWhole = endsInMate && line.at(-1)?.after.isCheckmate();
  return isWhole ? line.slice(1) : [];
}

function rivalsOf(answer: Weighed, all: Weighed[], turn: Turn): Warning[] {
  const { path, choices } = turn;
  const rivals = all.flatMap((it): Warning[] => {
    const { step } = it;
    const listed = choices.find(({ move }) => isSameMove(move, step.move));
    if ((listed && isRight(listed)) || !isAsGood(it, answer, turn)) return [];
    const unlisted = step.after.isCheckmate() ? 'also-mates' : 'as-good';
    const kind = listed ? 'not-wrong' : unlisted;
    return [{ kind, path, step, isAnswer: false, line: restOfMate(turn, it) }];
  });
  return rivals.length < MANY
    ? rivals
    : [
        {
          kind: 'many-as-good',
          path,
          step: answer.step,
          isAnswer: true,
          line: [],
        },
      ];
}

/** The moves that would draw no warning beside its answer. */
export async function goodMovesAt(analyst: Analyst, turn: Turn) {
  const all = await bestMoves(analyst, turn);
  const answer = weightOf(all, turn.answer.move) ?? all[0];
  return all
    .filter((it) => answer && isAsGood(it, answer, turn))
    .map(({ step }) => step);
}

export async function checkTurn(
  analyst: Analyst,
  turn: Turn,
): Promise<Warning[]> {
  const { path, position, choices } = turn;
  if (position.legalMoves().length === 1) return [];
  const all = await bestMoves(analyst, turn);
  const warnings: Warning[] = [];
  for (const choice of choices.filter(isRight)) {
    const step = played(position, choice.move);
    const { weighed, fault } = await examine(analyst, step, all);
    const isAnswer = choice === turn.answer;
    const line = restOfMate(turn, all[0]);
    if (fault) warnings.push({ ...fault, step, path, isAnswer, line });
    else if (weighed && isAnswer)
      warnings.push(...rivalsOf(weighed, all, turn));
  }
  return warnings;
}
