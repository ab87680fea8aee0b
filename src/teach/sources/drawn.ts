import { oneFromEach } from '../../course/sets/draft.ts';
import { type Part, thirdOf } from '../../course/worksheets/parts.ts';
import type { BorrowedItem } from '../set.ts';
import { practiceOnOffer, puzzlesOnOffer } from './offers.ts';

interface Origin {
  readonly from: 'skill' | 'theme';
  readonly id: string;
}

export interface Draw extends Origin {
  readonly part: Part['id'];
  readonly count: number;
  /** From 0. Each round has other exercises, until the part is used up. */
  readonly round: number;
}

const offersIn = ({ from, id }: Origin) =>
  from === 'theme' ? puzzlesOnOffer(id) : practiceOnOffer(id);

/** Fewer, if the part has no more. Rejects if they cannot be fetched. */
export async function drawItems(draw: Draw): Promise<BorrowedItem[]> {
  const part = thirdOf(await offersIn(draw), draw.part);
  return oneFromEach(part, draw.count, draw.round).map(({ name }, i) => ({
    id: String(i),
    name,
  }));
}

/** A drawn set's id says where it is from. */
export const idOfDraw = ({ from, id }: Origin): string => `${from}:${id}`;

/** A puzzle's name gives no theme, so without this every theme would be fetched. */
export async function fetchSourceOf(setId: string): Promise<void> {
  const [from, id] = setId.split(':');
  if (id && (from === 'skill' || from === 'theme'))
    await offersIn({ from, id });
}
