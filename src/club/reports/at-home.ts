// What a report tells a family, who may not play chess.
import {
  outlineOf,
  type Stage,
  stageOf,
  stageTestedBy,
} from '../../course/outline.ts';
import type { Topic } from '../../course/topics.ts';
import { type Report, stagesWon } from './report.ts';

/** Kinds of mistake that one game at the kitchen table helps with. */
const FOCUS_OF = {
  illegal: 'rules',
  loose: 'safety',
  guard: 'safety',
  threat: 'looking',
  forcing: 'looking',
  'in-between': 'looking',
  bait: 'swaps',
  trade: 'swaps',
  mate: 'king',
  'early-mate': 'king',
  'back-rank': 'king',
  smothered: 'king',
  king: 'king',
  'missed-mate': 'chances',
  'missed-capture': 'chances',
  fork: 'two-at-once',
  skewer: 'two-at-once',
  discovery: 'two-at-once',
  'double-check': 'two-at-once',
  pin: 'ahead',
  defender: 'ahead',
  trapped: 'ahead',
  luring: 'ahead',
  deflection: 'ahead',
  opening: 'team',
  centre: 'team',
  squares: 'team',
  plan: 'team',
  stalemate: 'finishing',
  passer: 'finishing',
  'idle-king': 'finishing',
  'won-ending': 'finishing',
  'drawn-ending': 'finishing',
} as const satisfies Record<Topic, string>;

/** With no mistake seen, it is the habit that suits how far they have come. */
export function focusOf(report: Report) {
  const { commonest, badges, begun, games, puzzles } = report;
  if (commonest) return FOCUS_OF[commonest.topic];
  const coming = stageOf({ id: report.next ?? '' })?.id;
  const stages = [...Object.keys(badges), ...begun, coming];
  const isNew = stages.every((it) => it === 'pieces' || it === 'board');
  return isNew && games + puzzles === 0 ? 'pieces' : 'pausing';
}

export const hasBegun = (report: Report): boolean =>
  report.lessons + report.puzzles + report.games + stagesWon(report).length > 0;

export type Ahead =
  | { readonly kind: 'end' }
  | {
      readonly kind: 'test' | 'new-stage' | 'same-stage';
      readonly stage: Stage;
      readonly id: string;
    };

export function aheadOf({ next, begun }: Report): Ahead {
  const lesson = outlineOf(next);
  const stage = lesson && stageOf(lesson);
  if (!stage) return { kind: 'end' };
  const { id } = lesson;
  if (stageTestedBy(lesson)) return { kind: 'test', stage, id };
  const kind = begun.includes(stage.id) ? 'same-stage' : 'new-stage';
  return { kind, stage, id };
}
