import { canMate } from 'adoube/rules';
import { rungOf } from '../../opponents/ladder.ts';
import type { Host } from '../../play/host.ts';
import { saveGame } from '../storage/games.ts';
import { now } from './now.ts';
import { engine } from './stockfish.ts';

const means = { engine, random: Math.random };

export const browserHost: Host = {
  now,
  save: saveGame,
  canMate: async (position, color) => canMate(position, color),
  opponent(id) {
    const rung = rungOf(id);
    if (!rung) throw new Error(`There is no opponent called ${id}`);
    return rung.create(means);
  },
};
