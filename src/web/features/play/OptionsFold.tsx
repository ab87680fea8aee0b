// The options in a few words, which open into all of them.
import { SlidersHorizontal } from 'lucide-react';
import {
  lazy,
  type RefObject,
  Suspense,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import say from '#words/new-game';
import type { Need } from '../../../play/weaning.ts';
import {
  type Choices,
  type Choosing,
  coachingIn,
  mayBeCoached,
} from './choices.ts';
import styles from './NewGame.module.css';

const GameOptions = lazy(() => import('./GameOptions.tsx'));

function clockChip({ clock }: Choices): string {
  if (!clock || clock.pace === '-') return say('chip-no-clock');
  const { pace, custom } = clock;
  const [main, extra] =
    pace === 'custom'
      ? [Number(custom.periods[0]?.minutes) * 60, Number(custom.seconds)]
      : pace.split('+').map(Number);
  return say('chip-clock', { minutes: (main ?? 0) / 60, seconds: extra ?? 0 });
}

function chipsOf(choices: Choices, need: Need): string[] {
  const { color, isTournament, rules, odds, chess960 } = choices;
  const isOn = !!coachingIn(choices, need);
  return [
    color === 'lots' ? say('chip-lots') : say('chip-color', { color }),
    clockChip(choices),
    mayBeCoached(choices) && say('chip-coach', { isOn }),
    isTournament && say('chip-tournament'),
    !isTournament && !rules.takebacks && say('chip-no-takebacks'),
    !isTournament && rules.touchMove && say('chip-touch-move'),
    chess960 !== undefined && say('chip-chess960'),
    odds && say('chip-odds'),
  ].flatMap((it) => it || []);
}

/** The options open below the fold, so they are brought up once they are there. */
function Reveal({ fold }: { fold: RefObject<HTMLElement | null> }) {
  useLayoutEffect(() => {
    fold.current?.scrollIntoView();
  }, [fold]);
  return null;
}

export function OptionsFold(props: Choosing) {
  const fold = useRef<HTMLDetailsElement>(null);
  const [isWanted, setWanted] = useState(false);
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      ref={fold}
      className={styles.options}
      onToggle={({ currentTarget }) => {
        setWanted(true);
        setOpen(currentTarget.open);
      }}
      // A field that keeps the game from starting must be in sight.
      onInvalid={() => fold.current?.setAttribute('open', '')}
    >
      <summary>
        <span className={styles.chips}>
          {chipsOf(props.choices, props.standing).map((chip) => (
            <span key={chip}>{chip} </span>
          ))}
        </span>
        <SlidersHorizontal role="img" aria-label={say('options')} />
      </summary>
      <Suspense>
        {isWanted && <GameOptions {...props} />}
        {isOpen && <Reveal fold={fold} />}
      </Suspense>
    </details>
  );
}
