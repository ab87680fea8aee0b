import say from '#words/more-options';
import {
  isRusty,
  type RatedResult,
  ratingAfter,
} from '../../../rating/rating.ts';
import { tellRusty } from '../../../rating/wording.ts';
import { sentences } from '../../../words/sentences.ts';
import {
  Chess960Field,
  numberedStart,
  randomNumber,
} from '../../game/Chess960Field.tsx';
import { ClockChoice, NO_CLOCK } from '../../game/ClockChoice.tsx';
import { ColorChoice } from '../../game/ColorChoice.tsx';
import { OddsChoice } from '../../game/OddsChoice.tsx';
import styles from '../../game/Options.module.css';
import { Switch } from '../../kit/Choices.tsx';
import { Note } from '../../kit/Note.tsx';
import { useShowsRatings } from '../../storage/use-settings.ts';
import { CoachChoice } from './CoachChoice.tsx';
import { type Choosing, mayBeCoached } from './choices.ts';
import { RulesChoice } from './RulesChoice.tsx';
import { StartingPoint } from './StartingPoint.tsx';

function StartChoice({ choices: { chess960, odds }, onChange }: Choosing) {
  const start = numberedStart(chess960 ?? '');
  return (
    <fieldset className={styles.rules}>
      <legend>{say('set-up')}</legend>
      <Switch
        isOn={chess960 !== undefined}
        onChange={(isOn) =>
          onChange({ chess960: isOn ? randomNumber() : undefined })
        }
      >
        {say('chess960')}
      </Switch>
      {chess960 !== undefined && (
        <Chess960Field
          value={chess960}
          onChange={(chess960) => onChange({ chess960 })}
        />
      )}
      {start && <StartingPoint position={start} />}
      <OddsChoice odds={odds} onChange={(odds) => onChange({ odds })} />
    </fieldset>
  );
}

function tellRating(results: readonly RatedResult[]): string {
  if (results.length === 0) return say('no-rating');
  const own = ratingAfter(results, Date.now());
  const rating = Math.round(own.rating);
  return sentences(
    say('own-rating', { rating, games: results.length }),
    isRusty(own, Date.now()) && tellRusty(),
  );
}

export default function GameOptions(props: Choosing) {
  const { choices, standing, position, onChange } = props;
  const showsRatings = useShowsRatings();
  return (
    <div className={styles.form}>
      <ColorChoice
        first={position?.turn ?? 'white'}
        value={choices.color}
        onChange={(color) => onChange({ color })}
      />
      <ClockChoice
        clock={choices.clock ?? NO_CLOCK}
        onChange={(clock) => onChange({ clock })}
      />
      {mayBeCoached(choices) && <CoachChoice {...props} />}
      <RulesChoice {...props} />
      {!position && <StartChoice {...props} />}
      {showsRatings && (
        <Note>{sentences(say('ratings'), tellRating(standing.results))}</Note>
      )}
    </div>
  );
}
