// What a finished game did to the rating, and what to try next.
import { GraduationCap, Swords } from 'lucide-react';
import say from '#words/rating-news';
import { changeBy, ratedResultOf, whyUnrated } from '../../play/rated.ts';
import type { GameRecord } from '../../play/record.ts';
import type { TableState } from '../../play/table.ts';
import type { RatedResult } from '../../rating/rating.ts';
import { tellRusty } from '../../rating/wording.ts';
import { entryOf } from '../../study/archive/entries.ts';
import { meetingsIn } from '../../study/archive/meetings.ts';
import { sentences } from '../../words/sentences.ts';
import { Face } from '../kit/art/Face.tsx';
import { Button } from '../kit/Button.tsx';
import { Note } from '../kit/Note.tsx';
import { Strip } from '../kit/Strip.tsx';
import { useLoaded } from '../kit/use-loaded.ts';
import { useShowsRatings } from '../storage/use-settings.ts';
import { rematchOf, useNewGame } from './new-game.ts';
import {
  loadStanding,
  rivalOf,
  type Standing,
  weanedSetup,
} from './standing.ts';

function tellRating(record: GameRecord, stored: readonly RatedResult[]) {
  const [result, cause] = [ratedResultOf(record), whyUnrated(record)];
  if (result) {
    const earlier = stored.filter(
      ({ id, at }) => id !== result.id && at <= result.at,
    );
    const change = changeBy(result, earlier, Date.now());
    return sentences(say.about(change), change.wasRusty && tellRusty());
  }
  if (stored.some(({ id }) => id === record.id)) return say('counted-before');
  const isWorthSaying = cause && cause !== 'friend' && !record.isGuided;
  return isWorthSaying && say('unrated', { cause });
}

/** The game may not have been saved yet, so it is counted in here. */
function rivalAfterGame(record: GameRecord, { games, results }: Standing) {
  const [entry, result] = [entryOf({ record }), ratedResultOf(record)];
  if (!entry || meetingsIn([entry]).length === 0) return undefined;
  const isOther = ({ id }: { id: string }) => id !== record.id;
  const earlier = games.filter((it) => it.seenAt <= record.seenAt);
  return rivalOf(
    [...earlier.filter(isOther), entry],
    result ? [...results.filter(isOther), result] : results,
  );
}

export default function RatingNews({ state }: { state: TableState }) {
  const { record, game } = state;
  const start = useNewGame();
  const showsRatings = useShowsRatings();
  const standing = useLoaded(loadStanding);
  if (!standing) return null;
  const rating = showsRatings && tellRating(record, standing.results);
  const rival = rivalAfterGame(record, standing);
  const rematch = rematchOf(record, game);
  const meet = (opponent: string) =>
    weanedSetup({ ...rematch, against: { kind: 'computer', opponent } });
  return (
    <>
      {rating && <Note>{rating}</Note>}
      {rival && rival.kind !== 'again' && (
        <Strip
          picture={<Face opponent={rival.rung.id} mood="eager" />}
          action={
            <Button
              icon={Swords}
              onClick={() => meet(rival.rung.id).then(start)}
            >
              {say('play', rival.rung)}
            </Button>
          }
        >
          {say('try-next', rival.rung)}
        </Strip>
      )}
      {record.coaching && standing.isWeaned && (
        <Strip
          picture={<GraduationCap />}
          action={
            <Button
              icon={Swords}
              onClick={() => start({ ...rematch, coaching: undefined })}
            >
              {say('play-alone')}
            </Button>
          }
        >
          {say('weaned')}
        </Strip>
      )}
    </>
  );
}
