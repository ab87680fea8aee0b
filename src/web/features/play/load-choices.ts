import type { Position } from 'adoube/rules';
import { type Rung, rungOf } from '../../../opponents/ladder.ts';
import type { Seat } from '../../../play/record.ts';
import { nameplateOf } from '../../../play/seats.ts';
import { loadStanding, openGameIn, rivalOf } from '../../game/standing.ts';
import type { PlayedGame } from '../../storage/listings.ts';
import { profile, profileLoaded } from '../../storage/profile.ts';
import {
  type Choices,
  FRIENDLY,
  TOURNAMENT,
  TOURNAMENT_PACE,
} from './choices.ts';

/** What the address asks for. */
export interface Wish {
  readonly position?: Position;
  readonly opponent?: string | null;
  /** Every tournament rule, and a scoresheet. */
  readonly isPractice?: boolean;
}

const seatOf = ({ id }: Rung): Seat => ({ kind: 'computer', opponent: id });

/** Whoever was played last, unless a result has since suggested a computer. */
function likelySeat(last: PlayedGame | undefined, suggested: Rung): Seat {
  if (last?.against.kind === 'friend') return last.against;
  const left = last?.kind === 'unfinished' && nameplateOf(last.against).rung;
  return seatOf(left || suggested);
}

const COLORS = ['white', 'black', 'lots'] as const;

/** The form as it opens: as it was left, with whoever should be played next. */
export async function loadChoices({ position, opponent, isPractice }: Wish) {
  const [standing] = await Promise.all([loadStanding(), profileLoaded]);
  const { games, results } = standing;
  const kept = profile.get().settings.lastGame;
  const suggested = rivalOf(games, results).rung;
  const asked = rungOf(opponent ?? '');
  const pace = isPractice ? TOURNAMENT_PACE : kept?.clock;
  const choices: Choices = {
    against: asked ? seatOf(asked) : likelySeat(games.at(-1), suggested),
    color: position?.turn ?? COLORS.find((it) => it === kept?.color) ?? 'white',
    clock: pace ? (await import('./setup.ts')).clockIn(pace) : undefined,
    isCoached: kept?.isCoached,
    isTournament: !!isPractice,
    rules: isPractice ? { ...TOURNAMENT, keepsScore: true } : FRIENDLY,
  };
  return { standing, suggested, choices, open: await openGameIn(games) };
}
