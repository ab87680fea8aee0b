import { fail, type Result } from '../../result.ts';
import { marks } from '../marks.ts';
import type { Refusal } from './actions.ts';
import type { Happening } from './events.ts';

export type Decision = Result<Happening[], Refusal>;

const ARTICLES = {
  'game-over': '5',
  'awaiting-verdict': '6.9',
  'no-verdict-due': '6.9',
  'flag-not-fallen': '6.8',
  'game-paused': '6.11',
  'game-not-paused': '6.11',
  'too-early-to-draw': '5.2.3',
  'offer-stands': '9.1.2.1',
  'no-offer': '9.1.2.1',
  'claim-out-of-turn': '9.2',
  'no-takebacks': '4.7',
  'nothing-to-take-back': '4.7',
} as const;

export function refuse(kind: keyof typeof ARTICLES): Decision {
  return fail({ kind, ...marks(ARTICLES[kind]) });
}
