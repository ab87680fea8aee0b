// What is looked for, where, and how much of it.
import type { ThemeId } from '../../src/course/puzzles/themes.ts';
import type { Means } from '../../src/opponents/opponent.ts';
import type { Played } from '../../src/tactics/steps.ts';
import {
  type Alteration,
  aimedThrough,
  chain,
  linedUp,
  pinnable,
  shifted,
  thinned,
  trustingPinned,
} from './alter.ts';
import {
  capture,
  combination,
  defence,
  type Finder,
  mateInOne,
  mateInTwo,
  scholarsDefence,
  takesFreePiece,
} from './finders.ts';
import { scholarsGame } from './games.ts';
import {
  beatsPinnedGuard,
  checks,
  checksOnBackRank,
  checksTwice,
  hitsPinned,
  hitsThrough,
  hitsTwo,
  uncovers,
} from './shapes.ts';

export interface Hunt {
  readonly theme: ThemeId;
  readonly find: Finder;
  /** Of ten puzzles each. */
  readonly units: number;
  /** How each position of a game is altered, and how many times over. */
  readonly alter?: readonly [Alteration, number];
  readonly game?: (means: Means) => Promise<Played[]>;
}

const hunt = (
  theme: ThemeId,
  units: number,
  find: Finder,
  alter?: Hunt['alter'],
): Hunt => ({ theme, units, find, ...(alter && { alter }) });

const freePiece = capture('hangingPiece', takesFreePiece);
const mate = mateInOne('mateIn1', checks);
const longerMate = mateInTwo('mateIn2', checks);
const fork = combination('fork', hitsTwo);

const backRank = (find: typeof mateInOne) =>
  find('backRankMate', checksOnBackRank);
const doubleCheck = (find: typeof mateInOne) =>
  find('doubleCheck', checksTwice);
const pin = combination('pin', hitsPinned);

const stirred = chain(thinned, shifted, shifted);
const inLine = chain(thinned, shifted, linedUp);
const pinned = chain(thinned, shifted, aimedThrough('opponent'));
const masked = chain(shifted, aimedThrough('solver'));

/** A hunt's name goes into its seed, so changing one disturbs no other. */
export const HUNTS: Record<string, Hunt> = {
  free: hunt('hangingPiece', 16, freePiece),
  'free-thin': hunt('hangingPiece', 28, freePiece, [thinned, 2]),
  mate: hunt('mateIn1', 24, mate),
  'mate-thin': hunt('mateIn1', 20, mate, [stirred, 10]),
  'mate-in-two': hunt('mateIn2', 9, longerMate),
  'mate-in-two-thin': hunt('mateIn2', 8, longerMate, [stirred, 10]),
  'back-rank': hunt('backRankMate', 11, backRank(mateInOne), [stirred, 20]),
  'back-rank-in-two': hunt('backRankMate', 5, backRank(mateInTwo), [
    stirred,
    20,
  ]),
  fork: hunt('fork', 4, fork, [shifted, 20]),
  'fork-thin': hunt('fork', 14, fork, [stirred, 20]),
  pin: hunt('pin', 8, pin, [chain(thinned, shifted, pinnable), 20]),
  'pin-and-attack': hunt('pin', 1, pin, [pinned, 200]),
  'pinned-guard': hunt('pin', 3, capture('pin', beatsPinnedGuard), [
    chain(pinned, trustingPinned),
    40,
  ]),
  skewer: hunt('skewer', 12, combination('skewer', hitsThrough), [inLine, 40]),
  discovery: hunt(
    'discoveredAttack',
    14,
    combination('discoveredAttack', uncovers),
    [chain(thinned, masked), 40],
  ),
  'double-check': hunt('doubleCheck', 2, doubleCheck(combination), [
    masked,
    200,
  ]),
  'double-check-mate': hunt('doubleCheck', 6, doubleCheck(mateInOne), [
    masked,
    200,
  ]),
  'double-check-in-two': hunt('doubleCheck', 4, doubleCheck(mateInTwo), [
    masked,
    200,
  ]),
  'stop-mate': hunt('defence', 5, defence(true), [stirred, 60]),
  'save-piece': hunt('defence', 8, defence(false), [thinned, 3]),
  scholars: {
    ...hunt('scholarsMate', 17, scholarsDefence),
    game: scholarsGame,
  },
};
