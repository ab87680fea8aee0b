import say from '#words/rating-news';
import { suggestedRung } from '../../opponents/suggest.ts';
import { changeBy, ratedResultOf, whyUnrated } from '../../play/rated.ts';
import { opponentSeat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import type { RatedResult } from '../../rating/rating.ts';
import { tellRusty } from '../../rating/wording.ts';
import { sentences } from '../../words/sentences.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadResults } from '../storage/results.ts';
import { useShowsRatings } from '../storage/use-settings.ts';
import { rematchOf, useNewGame } from './new-game.ts';
import { loadStanding, weanedSetup } from './standing.ts';

function tellChange(
  earlier: readonly RatedResult[],
  result: RatedResult,
): string {
  const change = changeBy(result, earlier, Date.now());
  return sentences(say.about(change), change.wasRusty && tellRusty());
}

/** What a finished game did to the rating, and whom to play next. */
function Rating({ state: { record, game } }: { state: TableState }) {
  const start = useNewGame();
  const hidesRatings = !useShowsRatings();
  const stored = useLoaded(loadResults);
  const result = ratedResultOf(record);
  const cause = whyUnrated(record);
  if (!stored || cause === 'friend') return null;
  if (!result && stored.some(({ id }) => id === record.id))
    return !hidesRatings && <p>{say('counted-before')}</p>;
  if (!result)
    return (
      cause &&
      !record.isGuided &&
      !hidesRatings && <p>{say('unrated', { cause })}</p>
    );

  const others = stored.filter(({ id }) => id !== result.id);
  const earlier = others.filter(({ at }) => at <= result.at);
  const next = suggestedRung(
    [...earlier, result, ...others.slice(earlier.length)],
    Math.max(Date.now(), result.at),
  );
  const against = { kind: 'computer', opponent: next.id } as const;
  const isNew = next !== nameplateOf(opponentSeat(record)).rung;
  const onward = isNew && (
    <Button
      onClick={() =>
        weanedSetup({ ...rematchOf(record, game), against }).then(start)
      }
    >
      {say('try-next', { name: next.name })}
    </Button>
  );
  if (hidesRatings) return onward;
  return (
    <Panel title={say('title')}>
      <p>{tellChange(earlier, result)}</p>
      {onward}
    </Panel>
  );
}

function Weaning({ state: { record, game } }: { state: TableState }) {
  const start = useNewGame();
  const standing = useLoaded(loadStanding);
  if (!standing?.isWeaned) return null;
  return (
    <Panel title={say('weaned')}>
      <p>{say('weaned-why')}</p>
      <Button
        onClick={() =>
          start({ ...rematchOf(record, game), coaching: undefined })
        }
      >
        {say('play-alone')}
      </Button>
    </Panel>
  );
}

export default function RatingNews({ state }: { state: TableState }) {
  return (
    <>
      <Rating state={state} />
      {state.record.coaching && <Weaning state={state} />}
    </>
  );
}
