// The settings and changes that a club takes from a page, and a stored tournament.

import * as z from 'zod/mini';
import { color } from '../../play/move-schema.ts';
import { className, evenTerms, most } from '../calls/fields.ts';
import { LIMITS } from '../limits.ts';
import { id } from '../match/messages.ts';
import { RESULTS } from '../views.ts';
import {
  FORFEITS,
  MOST_PLAYERS,
  MOST_SWISS_ROUNDS,
  PLACES,
  SYSTEMS,
  type Tournament,
} from './tournament.ts';

const upTo = (last: number, first = 1) =>
  z.int().check(z.gte(first), z.lte(last));

export const settingsSchema = z.object({
  name: className,
  system: z.enum(SYSTEMS),
  swissRounds: upTo(MOST_SWISS_ROUNDS),
  place: z.enum(PLACES),
  terms: evenTerms,
});

const [player, round] = [id, upTo(MOST_PLAYERS['all-play-all'])];
const atBoard = { round, white: id, black: id };
const seat = z.object({ board: upTo(MOST_PLAYERS.swiss, 0), color });
const leave = z.nullable(z.enum(['half', 'zero']));
const result = z.nullable(z.enum([...RESULTS, ...FORFEITS]));

const change = <T extends string, Shape extends z.core.$ZodShape>(
  type: T,
  shape: Shape,
) => z.object({ type: z.literal(type), ...shape });

/** Names and ratings are the club's own, so a page gives none. */
export const changeSchema = z.discriminatedUnion('type', [
  change('settle', { settings: settingsSchema }),
  change('enter', {
    entrants: z.readonly(most(z.object({ id }), LIMITS.pupilsPerClass)),
    hasHalfByes: z.optional(z.boolean()),
  }),
  change('strike', { player }),
  change('withdraw', { player, isWithdrawn: z.boolean() }),
  change('excuse', { player, round, leave }),
  change('pair', { round }),
  change('swap', { player, seat, other: player }),
  change('start', { round }),
  change('unpair', { round }),
  change('join', { round, player }),
  change('place', { ...atBoard, isOnScreens: z.boolean() }),
  change('result', { ...atBoard, result }),
  change('replay', { ...atBoard, gameId: id }),
]);

const playerSchema = z.object({
  id,
  name: z.string(),
  rating: z.optional(z.number()),
  leave: z.record(z.string(), leave),
  isWithdrawn: z.boolean(),
});

const roundSchema = z.object({
  startedAt: z.nullable(z.number().check(z.gte(0), z.lte(8.64e15))),
  boards: z.array(
    z.object({ white: id, black: id, result, isOnScreens: z.boolean() }),
  ),
  bye: z.nullable(id),
});

const tournamentSchema = z.extend(settingsSchema, {
  players: most(playerSchema, MOST_PLAYERS.swiss),
  rounds: most(roundSchema, MOST_PLAYERS['all-play-all']),
});

/** Only its own players sit in a round, each once, and only the last is a draft. */
function holdsTogether({ players, rounds }: Tournament): boolean {
  const ids = new Set(players.map(({ id }) => id));
  return (
    ids.size === players.length &&
    rounds.every(({ startedAt, boards, bye }, i) => {
      const free = new Set(ids);
      const seated = boards.flatMap(({ white, black }) => [white, black]);
      return (
        (startedAt !== null || i === rounds.length - 1) &&
        seated.concat(bye ?? []).every((it) => free.delete(it))
      );
    })
  );
}

export const isSoundTournament = (stored: Tournament | undefined): boolean =>
  !!stored &&
  tournamentSchema.safeParse(stored).success &&
  holdsTogether(stored);
