// Notes on a club game may have been made before the teacher's last decision.
import {
  type Game,
  type GameTree,
  makePgn,
  parsePgn,
  replayGame,
} from 'adoube/rules';
import { decided } from '../../play/decision.ts';
import type { GameRecord } from '../../play/record.ts';
import { playedTree } from './played.ts';
import { forExport } from './stored-pgn.ts';

const OUTCOMES = [null, '1-0', '0-1', '1/2-1/2'] as const;

const lastWords = ({ moves, comments, result }: GameTree): string[] =>
  result === '*' ? [] : (moves.at(-1) ?? { comments }).comments.slice(-1);

/** They end as the game now does, and keep all that the learner wrote. */
export function notedTree(
  notes: GameTree,
  record: GameRecord,
  game: Game,
): GameTree {
  if (!record.decisions) return notes;
  const played = playedTree(record, game);
  const endings = OUTCOMES.flatMap((it) =>
    lastWords(playedTree(record, decided(game, it, 0))),
  );
  const ownPart = (comment: string) =>
    endings.reduce((so, it) => so.replace(it, ''), comment).trim();
  const retold = <T extends Pick<GameTree, 'comments'>>(place: T): T => ({
    ...place,
    comments: [
      ...place.comments.map(ownPart).filter(Boolean),
      ...lastWords(played),
    ],
  });
  const last = played.moves.length - 1;
  return {
    ...(last < 0 ? retold(notes) : notes),
    moves: notes.moves.map((it, ply) => (ply === last ? retold(it) : it)),
    tags: new Map(notes.tags)
      .set('Result', played.result)
      .set('Termination', played.tags.get('Termination') ?? ''),
    result: played.result,
  };
}

/** As they are exported. `record` is the game's, if it was played here. */
export function pgnOfNotes(pgn: string, record: GameRecord | undefined) {
  if (!record?.decisions) return forExport(pgn);
  const [notes, game] = [parsePgn(pgn)[0]?.tree(), replayGame(record.log)];
  return notes && game.ok
    ? makePgn(notedTree(notes, record, game.value))
    : forExport(pgn);
}
