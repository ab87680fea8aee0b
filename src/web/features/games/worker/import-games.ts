import { type PgnGame, PgnReader } from 'adoube/rules';
import { targetOf } from '../../../../records/deletion.ts';
import { readAll } from '../../../../records/kinds.ts';
import {
  type ImportReport,
  Tally,
} from '../../../../study/archive/import-report.ts';
import { mistakenFor } from '../../../../study/archive/import-tree.ts';
import { type Collection, Intake } from '../../../../study/archive/intake.ts';
import { pgnOfRecord } from '../../../../study/archive/played.ts';
import {
  isUntouched,
  type SavedTree,
} from '../../../../study/archive/saved-tree.ts';
import { readText } from '../../../host/read-text.ts';
import { unbury } from '../../../storage/bury.ts';
import { change } from '../../../storage/change.ts';
import { database } from '../../../storage/database.ts';

export interface ImportOrder {
  readonly file: File;
  readonly profileId: string;
  readonly encoding?: string;
}

const CHUNK = 500_000;

/** The ids of the games that have ever been deleted here. */
async function deletedGames(profileId: string) {
  const stored = await (await database()).getAll('deletions');
  const [own, others] = [new Set<string>(), new Set<string>()];
  for (const it of readAll('deletions', stored))
    (it.profileId === profileId ? own : others).add(targetOf(it)[1]);
  return { own, others };
}

async function collectionOf(
  profileId: string,
  reserved: Iterable<string>,
): Promise<Collection> {
  const stores = await database();
  const own = (name: 'trees' | 'games') =>
    stores.getAllFromIndex(name, 'profileId', profileId);
  const games = readAll('games', await own('games'));
  return {
    profileId,
    trees: readAll('trees', await own('trees')),
    played: games.flatMap((it) => pgnOfRecord(it) ?? []),
    taken: [...(await stores.getAllKeys('trees')), ...reserved],
  };
}

/** Another tab may have made notes on a game meanwhile, and they stay. */
const store = (
  profileId: string,
  batch: readonly SavedTree[],
  deleted: ReadonlySet<string>,
) =>
  change(profileId, ['trees', 'deletions'], (it) =>
    Promise.all(
      batch.map(async (tree) => {
        const here = await it.get('trees', tree.id);
        if (here && (here.profileId !== profileId || !isUntouched(here)))
          return;
        it.put('trees', tree);
        if (deleted.has(tree.id)) await unbury(it, 'games', tree);
      }),
    ),
  );

function* batchesOf(text: string): Generator<[Iterable<PgnGame>, number]> {
  const reader = new PgnReader();
  for (let at = 0; at < text.length && !reader.hasGivenUp; at += CHUNK) {
    yield [reader.push(text.slice(at, at + CHUNK)), at / text.length];
  }
  yield [reader.end(), 1];
}

/** With neither tags nor a start, the whole file has been refused. */
function checked(game: PgnGame): PgnGame {
  const [refusal] = game.tags.size > 0 || game.position ? [] : game.errors;
  if (refusal) throw new Error(refusal.message);
  return game;
}

/** Saves batch by batch, and reports only what has been saved. */
export async function importGames(
  { file, profileId, encoding }: ImportOrder,
  onProgress: (report: ImportReport, share: number) => void,
): Promise<ImportReport> {
  let guess: string | undefined;
  const text = await readText(file, {
    encoding,
    onGuess(taken) {
      guess = taken;
    },
  });
  const mistaken = mistakenFor(text);
  if (mistaken) return { ...new Tally().report, mistaken };
  const deleted = await deletedGames(profileId);
  const here = await collectionOf(profileId, deleted.others);
  const intake = new Intake(here, text, Date.now());
  intake.report.guess = guess;
  for (const [games, share] of batchesOf(text)) {
    await store(
      profileId,
      [...games].flatMap((it) => intake.take(checked(it)) ?? []),
      deleted.own,
    );
    onProgress(intake.report, share);
  }
  return intake.report;
}
