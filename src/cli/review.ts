import {
  type GameTree,
  makeComment,
  makePgn,
  makeSan,
  makeUci,
  type PgnGame,
  type TreeMove,
} from 'adoube/rules';
import { tagOf } from '../archive/saved-tree.ts';
import { Analyst } from '../coach/analyst.ts';
import { type Criticism, criticise } from '../coach/criticism.ts';
import { isFault, isRepeated } from '../coach/moments.ts';
import { colorName, counted } from '../coach/phrases.ts';
import { type MoveReview, reviewGame, stepsOf } from '../coach/review.ts';
import { voiceFor } from '../coach/voice.ts';
import type { Engine } from '../engine/engine.ts';
import { bare } from '../study/edit.ts';
import { nameOf } from '../study/paragraphs.ts';
import type { Played } from '../tactics/steps.ts';
import { nodeMeans } from './computer.ts';
import { drawProblem, forEachGame } from './games.ts';
import { complain, jsonLine, paint, printable } from './output.ts';
import { progressBar } from './progress.ts';

interface Judged extends MoveReview {
  readonly step: Played;
  readonly criticism: Criticism | undefined;
}

const GLYPHS: Partial<Record<MoveReview['label'], number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};

async function judgeAll(engine: Engine, tree: GameTree): Promise<Judged[]> {
  const steps = stepsOf(tree);
  const bar = await progressBar(1);
  const analyst = new Analyst(engine, new AbortController().signal);
  const reviews = await reviewGame(analyst, steps, (share) =>
    bar?.update(share),
  ).finally(() => bar?.stop());
  return steps.flatMap((step, ply) => {
    const review = reviews[ply];
    if (!review) return [];
    return {
      ...review,
      step,
      criticism: criticise(
        steps.slice(0, ply + 1),
        review,
        voiceFor(undefined),
      ),
    };
  });
}

function reasonJson({ reason, criticism }: Judged) {
  if (!criticism || criticism.cause === 'unexplained') return null;
  const { cause, line, motif, words } = criticism;
  return {
    kind: reason?.kind ?? cause,
    line: line.map(({ before, move }) => makeUci(before, move)),
    points: reason?.points ?? 0,
    motif: motif?.kind ?? null,
    text: words.text,
  };
}

function moveJson(it: Judged) {
  const { step, label, chances, better } = it;
  const san = makeSan(step.before, step.move);
  return {
    san,
    label,
    chances,
    better: better ? makeUci(step.before, better) : null,
    reason: reasonJson(it),
  };
}

function asText(
  game: PgnGame,
  number: number,
  judged: readonly Judged[],
): string {
  const players = ['White', 'Black'].map((side) => tagOf(game, side) || side);
  const faults = judged.flatMap((it, ply) => {
    const { step, label, criticism } = it;
    if (!isFault(it)) return [];
    const move = nameOf(step);
    const [first] = criticism?.line ?? [];
    const said =
      first && isRepeated(judged, ply)
        ? `As just before, ${colorName(first.piece.color)} could play ${makeSan(first.before, first.move)}.`
        : criticism?.words.text;
    return [
      `  ${move.padEnd(12)}${(label === 'blunder' ? paint.red : paint.yellow)(label.padEnd(9))}${said}\n`,
    ];
  });
  const title = printable(
    `Game ${number}: ${players.join(' – ')}, ${game.result}`,
  );
  return `${paint.bold(title)}, ${counted(faults.length, 'mistake')}\n${faults.join('')}\n`;
}

const treeMoveOf = ({ before, move }: Played): TreeMove =>
  bare({ san: makeSan(before, move), move });

/** The game's own notes stay. A punishment is shown by repeating the move. */
function annotated(move: TreeMove, judged: Judged | undefined): TreeMove {
  const glyph = judged && GLYPHS[judged.label];
  if (!glyph || !judged.criticism) return move;
  const { words, line, startsBefore } = judged.criticism;
  const variation = (startsBefore ? line : [judged.step, ...line]).map(
    treeMoveOf,
  );
  return {
    ...move,
    glyphs: move.glyphs.some((it) => it <= 6)
      ? move.glyphs
      : [glyph, ...move.glyphs],
    comments: [...move.comments, makeComment({ text: words.text })],
    variations:
      line.length > 0 ? [...move.variations, variation] : move.variations,
  };
}

export async function review(
  files: string[],
  { json = false, pgn = false },
): Promise<void> {
  const { engine } = nodeMeans();
  await forEachGame(files, json, async (game, file, number) => {
    const tree = game.tree();
    const judged = tree ? await judgeAll(engine, tree) : [];
    const error = game.errors[0]?.message;
    if (tree && judged.length < game.plies)
      complain(
        `${file}: Game ${number} is reviewed only as far as its null move.`,
      );
    if (json)
      return jsonLine({
        file,
        game: number,
        moves: judged.map(moveJson),
        error,
      });
    for (const problem of game.errors)
      process.stderr.write(drawProblem(file, problem));
    if (!tree) return '';
    if (!pgn) return asText(game, number, judged);
    return makePgn({
      ...tree,
      moves: tree.moves.map((move, ply) => annotated(move, judged[ply])),
    }).replace(/[^\n]+/g, printable);
  });
  engine.close();
}
