// A class's tournaments.
import * as z from 'zod/mini';
import { id } from '../match/messages.ts';
import type { Listed } from '../tournament/listed.ts';
import type { Packed } from '../tournament/packed.ts';
import { changeSchema, settingsSchema } from '../tournament/schema.ts';
import type { Done, Playing } from '../views.ts';
import { ofClass } from './fields.ts';

const ofTournament = { tournamentId: id };

export const TOURNAMENT_CALLS = {
  /** The page makes up the id, so that a call that is repeated makes one. */
  makeTournament: z.object({
    ...ofClass,
    ...ofTournament,
    settings: settingsSchema,
  }),
  tournaments: z.object(ofClass),
  /** A pupil of its class may ask too, and is shown no draft. */
  tournament: z.object(ofTournament),
  changeTournament: z.object({ ...ofTournament, change: changeSchema }),
  deleteTournament: z.object(ofTournament),
  exportTournament: z.object(ofTournament),
};

export interface TournamentAnswers {
  makeTournament: Done;
  tournaments: {
    /** The latest to change first. */
    readonly tournaments: readonly Listed[];
    /** The games on screens of each round that has one in play. */
    readonly playing: readonly Playing[];
  };
  tournament: { readonly tournament: Packed };
  changeTournament: Done;
  deleteTournament: Done;
  /** As PGN. */
  exportTournament: { readonly text: string };
}
