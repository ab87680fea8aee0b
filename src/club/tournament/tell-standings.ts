// The standings' figures and reasons, in words.
import say from '#words/standings';
import { sentences } from '../../words/sentences.ts';
import { pointsInWords } from '../class/round.ts';
import { gamesOn } from './encounter.ts';
import type { Pair, Standing, Trial } from './standings.ts';
import {
  type Addend,
  type Summed,
  type TieBreak,
  tieBreaksOf,
} from './tie-breaks.ts';
import {
  awaitedIn,
  isFinished,
  isSwiss,
  nameOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

type Encounter = Extract<Trial, { kind: 'direct-encounter' }>;

export const nameOfTieBreak = (kind: TieBreak): string => say(kind).name;

/** What goes above and below the table. */
export function tellStandings(tournament: Tournament) {
  const rounds = startedRounds(tournament);
  const count = rounds.reduce((sum, it) => sum + awaitedIn(it), 0);
  const names = tieBreaksOf(tournament).map(nameOfTieBreak);
  return {
    title: isFinished(tournament)
      ? say('final')
      : say(count > 0 ? 'during' : 'after', { round: rounds.length }),
    warning: count > 0 ? say('awaited', { count }) : undefined,
    rules: sentences(say('order', { names }), say('edition')),
  };
}

export const tellPlace = ({ place, isShared }: Standing): string =>
  isShared ? say('shares', { place }) : String(place);

export function tellTieBreak({ tieBreaks }: Standing, kind: TieBreak): string {
  const value = tieBreaks[kind];
  if (kind !== 'direct-encounter') return pointsInWords(value);
  const last = value % 100 > 20 ? value % 10 : value % 100;
  return value ? say('nth', { place: value, last }) : '–';
}

const namesOf = ([one, other]: Pair) => ({ one: one.name, other: other.name });

export function tellQuestion(pair: Pair): string {
  const isLevel = pair[0].place === pair[1].place;
  return say(isLevel ? 'why-level' : 'why-above', namesOf(pair));
}

const meetingsOf = ([one, other]: Pair) =>
  one.card.filter(({ opponent }) => opponent === other.id);

/** Of two who are alone on their points, whoever won is the first. */
function outcomeBetween(tournament: Tournament, pair: Pair) {
  const met = meetingsOf(pair);
  const [game = met.at(-1), again] = gamesOn(tournament, met);
  if (!game) return 'unmet';
  if (again) return 'twice';
  if (game.kind === 'awaited') return 'awaited';
  if (game.kind === 'game') return game.points === 1 ? 'won' : 'drew';
  if (isSwiss(tournament)) return 'forfeit';
  return game.points ? 'forfeit-won' : 'forfeit-both';
}

const tellGame = (tournament: Tournament, pair: Pair): string =>
  say('their-game', {
    one: pair[0].name,
    outcome: outcomeBetween(tournament, pair),
  });

function tellLead(tournament: Tournament, pair: Pair, trial: Trial): string {
  const [one, other] = pair;
  if (trial.kind === 'direct-encounter') {
    const count = trial.league.lines.length;
    if (count === 2) return tellGame(tournament, pair);
    return say('best-among', { one: one.name, count });
  }
  const { kind } = trial;
  const [more, less] = [tellTieBreak(one, kind), tellTieBreak(other, kind)];
  return say('leads', { ...namesOf(pair), kind, more, less });
}

/** The whole answer, for one who reads no further. */
export function tellAnswer(
  tournament: Tournament,
  pair: Pair,
  decisive: Trial | undefined,
): string {
  const [{ points }, other] = pair;
  if (points !== other.points) return say('more-points', namesOf(pair));
  return sentences(
    say('both-have', { halves: points * 2, points: pointsInWords(points) }),
    decisive ? tellLead(tournament, pair, decisive) : say('stay-level'),
  );
}

/** What a child will ask: "But I beat them!" */
function tellLeague(tournament: Tournament, pair: Pair, { league }: Encounter) {
  const { lines, haveAllMet, tiers } = league;
  const isDecided = tiers.length > 1;
  const decided = haveAllMet ? 'all-met' : 'out-of-reach';
  const undecided = haveAllMet ? 'same' : 'open';
  const state = isDecided ? decided : undecided;
  const reversed = [pair[1], pair[0]] as const;
  const inVain = (isDecided ? [reversed] : [reversed, pair]).find((it) =>
    gamesOn(tournament, meetingsOf(it)).some(({ points }) => points === 1),
  );
  return sentences(
    say('league', { state, count: lines.length, one: pair[0].name }),
    inVain && say('not-enough', namesOf(inVain)),
  );
}

export const tellEncounter = (
  tournament: Tournament,
  pair: Pair,
  trial: Encounter,
): string =>
  sentences(
    trial.isRepeated && say('repeated'),
    trial.league.lines.length > 2
      ? tellLeague(tournament, pair, trial)
      : tellGame(tournament, pair),
  );

/** Whom a round was against, and why it counts what it does. */
export function tellAddend(
  tournament: Tournament,
  player: string,
  kind: Summed,
  { entry, strength, cut }: Addend,
) {
  const name = entry.opponent ? nameOf(tournament, entry.opponent) : '';
  const { points, added = 0 } = strength;
  const [total, real] = [pointsInWords(points), pointsInWords(points - added)];
  const isShared = kind === 'sonneborn-berger';
  const matters = kind !== 'wins' && !(isShared && entry.points === 0);
  return {
    who: say('entry', { kind: entry.kind, name }),
    why: sentences(
      matters &&
        strength.kind !== 'opponent' &&
        say(name ? 'dummy-opponent' : strength.kind, { player, name }),
      matters && added > 0 && say('adjusted', { name, real, total }),
      isShared && say('share', { scored: entry.points, total }),
      cut && say('cut', { cut }),
    ),
  };
}
