import { makeFen, type PgnGame } from 'adoube/rules';
import { counted } from '../coach/phrases.ts';
import { drawProblem } from './draw.ts';
import { forEachGame } from './games.ts';
import { jsonLine, print } from './output.ts';

function asJson(game: PgnGame, file: string, number: number): string {
  const { ending, claims, lawfulResult, problems } = game.check();
  return jsonLine({
    file,
    game: number,
    tags: Object.fromEntries(game.tags),
    plies: game.plies,
    fen: game.position ? makeFen(game.position) : null,
    ending: ending
      ? { kind: ending.kind, article: ending.article, ply: ending.ply }
      : null,
    claims,
    result: game.result,
    lawfulResult,
    problems: problems.map(({ severity, line, column, message }) => ({
      severity,
      line,
      column,
      message,
    })),
  });
}

export async function check(files: string[], { json = false }): Promise<void> {
  if (json) return forEachGame(files, json, asJson);
  const counts = { game: 0, error: 0, warning: 0 };
  await forEachGame(files, json, (game, file) => {
    const { problems } = game.check();
    if (game.position || game.tags.size > 0) counts.game++;
    for (const { severity } of problems) counts[severity]++;
    return problems.map((problem) => drawProblem(file, problem)).join('');
  });
  const tally = Object.entries(counts).map(([noun, n]) => counted(n, noun));
  print(tally.join(', '));
}
