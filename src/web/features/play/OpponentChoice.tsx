import say from '#words/new-game';
import {
  LADDER,
  type Rung,
  strengthOf,
  styleOf,
} from '../../../opponents/ladder.ts';
import { suggestedRung } from '../../../opponents/suggest.ts';
import {
  isRusty,
  type RatedResult,
  ratingAfter,
} from '../../../rating/rating.ts';
import { tellRusty } from '../../../rating/wording.ts';
import { sentences } from '../../../words/sentences.ts';
import styles from '../../game/Options.module.css';
import { Face } from '../../kit/art/Face.tsx';
import { Choices } from '../../kit/Choices.tsx';
import { useSettings } from '../../storage/use-settings.ts';

interface Props {
  results: readonly RatedResult[];
  rung: Rung;
  onChange(id: string): void;
}

function standingOf(results: readonly RatedResult[]): string {
  if (results.length === 0) return say('no-rating');
  const own = ratingAfter(results, Date.now());
  const rating = Math.round(own.rating);
  return sentences(
    say('own-rating', { rating, games: results.length }),
    isRusty(own, Date.now()) && tellRusty(),
  );
}

export function OpponentChoice({ results, rung, onChange }: Props) {
  const { hidesRatings } = useSettings();
  const suggested = suggestedRung(results, Date.now());
  const choices = LADDER.map((it) => ({
    value: it.id,
    label: it.name,
    note:
      it === suggested
        ? say('suggested', { strength: strengthOf(it) })
        : strengthOf(it),
    picture: <Face opponent={it.id} />,
  }));
  return (
    <div className={styles.opponents}>
      <Choices
        legend={say('opponent')}
        choices={choices}
        value={rung.id}
        onChange={onChange}
      />
      <p role="status">
        <strong>{rung.name}:</strong> {styleOf(rung)}
      </p>
      <p>{sentences(say('ratings'), !hidesRatings && standingOf(results))}</p>
    </div>
  );
}
