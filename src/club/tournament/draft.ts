// The next round before it starts: pairing it, and changing it by hand.
import { bergerRound } from './berger.ts';
import { refuse } from './refusals.ts';
import { pairSwiss } from './swiss.ts';
import {
  type Contender,
  contendersOf,
  mayHave,
  maySit,
  roundOfFreePoint,
  roundOfGame,
} from './swiss-rules.ts';
import {
  isComplete,
  isSwiss,
  nameOf,
  type Outcome,
  type Pairing,
  type Player,
  type Round,
  roundCountOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

type Sides = Pick<Pairing, 'white' | 'black'>;

export const playersIn = ({ players }: Tournament, round: number): Player[] =>
  players.filter(({ isWithdrawn, leave }) => !isWithdrawn && !leave[round]);

function swissRound(tournament: Tournament, round: number) {
  const open = startedRounds(tournament).findIndex((it) => !isComplete(it));
  if (open >= 0) refuse({ kind: 'results-awaited', round: open + 1 });
  const present = new Set(playersIn(tournament, round).map(({ id }) => id));
  const field = contendersOf(tournament).filter(({ id }) => present.has(id));
  const { boards, bye } =
    pairSwiss(field) ?? refuse({ kind: 'no-pairing', round });
  return { boards: boards.map((it) => ({ ...it, result: null })), bye };
}

function forfeitOf(white: Player, black: Player): Outcome | null {
  if (white.isWithdrawn) return black.isWithdrawn ? '--' : '-+';
  return black.isWithdrawn ? '+-' : null;
}

/** Whoever has withdrawn keeps their place in the table, and forfeits. */
export function tableRound({ players }: Tournament, round: number) {
  const pairs = bergerRound(players.length, round).map((pair) =>
    pair.flatMap((number) => players[number - 1] ?? []),
  );
  const boards = pairs.flatMap(([white, black]) =>
    white && black
      ? { white: white.id, black: black.id, result: forfeitOf(white, black) }
      : [],
  );
  return { boards, bye: pairs.find((it) => it.length === 1)?.[0]?.id ?? null };
}

/** With both, the screens stay at the boards that had them: at first, the top half. */
function hasScreens({ place, rounds }: Tournament, i: number, boards: number) {
  if (place !== 'both') return place === 'screens';
  return rounds.at(-1)?.boards[i]?.isOnScreens ?? i < boards / 2;
}

/** It takes the place of any draft that there was. */
export function withDraft(tournament: Tournament): Tournament {
  const rounds = startedRounds(tournament);
  const number = rounds.length + 1;
  const fewest = isSwiss(tournament) || number === 1 ? 2 : 0;
  if (playersIn(tournament, number).length < fewest)
    refuse({ kind: 'too-few-players' });
  if (number > roundCountOf(tournament)) refuse({ kind: 'no-rounds-left' });
  const pairRound = isSwiss(tournament) ? swissRound : tableRound;
  const paired = pairRound(tournament, number);
  const boards = paired.boards.map((it, i, { length }) => ({
    ...it,
    isOnScreens: hasScreens(tournament, i, length),
  }));
  const draft: Round = { startedAt: null, boards, bye: paired.bye };
  return { ...tournament, rounds: [...rounds, draft] };
}

/** Holds a pairing made by hand to the rules, as they stood before `round`. */
export function arbiterOf(tournament: Tournament, round: number) {
  const rounds = tournament.rounds.slice(0, round - 1);
  const field = contendersOf({ ...tournament, rounds });
  const name = ({ id }: Contender) => nameOf(tournament, id);
  const find = (id: string) =>
    field.find((it) => it.id === id) ?? refuse({ kind: 'moved-on' });

  function checkBye(id: string): void {
    const round = roundOfFreePoint(find(id));
    if (round) refuse({ kind: 'second-bye', name: name(find(id)), round });
  }

  /** With the other colours, if only those are lawful and `mayTurn`. */
  function seat(sides: Sides, mayTurn: boolean): Sides {
    const [white, black] = [find(sides.white), find(sides.black)];
    const round = roundOfGame(white, black);
    if (round) {
      const names = { name: name(white), other: name(black) };
      refuse({ kind: 'have-met', ...names, round });
    }
    if (maySit(white, black)) return sides;
    if (mayTurn && maySit(black, white))
      return { white: black.id, black: white.id };
    const color = mayHave(white, 'white') ? 'black' : 'white';
    const who = name({ white, black }[color]);
    return refuse({ kind: 'color-too-often', name: who, color });
  }

  return { checkBye, seat };
}

/** In an all-play-all, the two exchange their start numbers. */
export function withSwap(tournament: Tournament, pair: readonly string[]) {
  const swapped = (id: string) => pair[1 - pair.indexOf(id)] ?? id;
  const rounds = startedRounds(tournament);
  const draft = tournament.rounds[rounds.length];
  if (!draft) refuse({ kind: 'moved-on' });
  if (!isSwiss(tournament)) {
    if (rounds.length > 0) refuse({ kind: 'table-settled' });
    const players = tournament.players.flatMap(({ id }, _, all) =>
      all.filter((it) => it.id === swapped(id)),
    );
    return withDraft({ ...tournament, players });
  }
  const { checkBye, seat } = arbiterOf(tournament, rounds.length + 1);
  const bye = draft.bye && swapped(draft.bye);
  if (bye) checkBye(bye);
  const boards = draft.boards.map((it) => {
    const sides = { white: swapped(it.white), black: swapped(it.black) };
    return { ...it, ...seat(sides, sides.white !== it.black) };
  });
  return { ...tournament, rounds: [...rounds, { ...draft, boards, bye }] };
}
