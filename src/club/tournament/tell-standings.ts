// The standings' figures and reasons, in words.
import say from '#words/standings';
import { sentences } from '../../words/sentences.ts';
import { pointsInWords } from '../class/round.ts';
import { gamesOn } from './encounter.ts';
import type { Pair, Standing, Trial } from './standings.ts';
import type { Addend, Summed, TieBreak } from './tie-breaks.ts';
import { isSwiss, nameOf, type Tournament } from './tournament.ts';

type Encounter = Extract<Trial, { kind: 'direct-encounter' }>;

export const nameOfTieBreak = (kind: TieBreak): string => say(kind).name;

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

function outcomeBetween(tournament: Tournament, [one, other]: Pair) {
  const met = one.card.filter(({ opponent }) => opponent === other.id);
  const [game = met.at(-1), again] = gamesOn(tournament, met);
  if (!game) return 'unmet';
  if (again) return 'twice';
  if (game.kind === 'awaited') return 'awaited';
  if (game.points === 0.5) return 'drew';
  if (game.kind === 'game') return game.points ? 'won' : 'lost';
  if (isSwiss(tournament)) return 'forfeit';
  if (game.points) return 'forfeit-won';
  const reply = other.card[one.card.indexOf(game)];
  return reply?.points ? 'forfeit-lost' : 'forfeit-both';
}

const tellGame = (tournament: Tournament, pair: Pair): string =>
  say('their-game', {
    ...namesOf(pair),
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
  return say('leads', { kind, one: one.name, more, less });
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

export function tellEncounter(
  tournament: Tournament,
  pair: Pair,
  { league, isRepeated }: Encounter,
): string {
  const { lines, haveAllMet, tiers } = league;
  const decided = haveAllMet ? 'all-met' : 'out-of-reach';
  const undecided = haveAllMet ? 'same' : 'open';
  const state = tiers.length > 1 ? decided : undecided;
  return sentences(
    tellGame(tournament, pair),
    lines.length > 2 &&
      say('league', { state, count: lines.length, one: pair[0].name }),
    isRepeated && say('repeated'),
  );
}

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
        say(strength.kind, { player, name }),
      matters && added > 0 && say('adjusted', { name, real, total }),
      isShared && say('share', { scored: entry.points, total }),
      cut && say('cut', { cut }),
    ),
  };
}
