// The club shows a code only once, so this tab keeps new cards until the
// teacher puts them away or signs out.
import * as z from 'zod/mini';
import type { Card, Classroom } from '../../../club/views.ts';
import { attempt } from '../../storage/attempt.ts';
import { membership } from '../../storage/membership.ts';
import { createSignal, useSignal } from '../../ui/signal.ts';

const KEY = 'adoube-cards-1';

const read = () => JSON.parse(sessionStorage.getItem(KEY) ?? '');
const schema = z.record(z.string(), z.string());

/** By pupil. */
const codes = createSignal(schema.safeParse(attempt(read)).data ?? {});

codes.subscribe(() =>
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(codes.get()))),
);

membership.subscribe(() => {
  if (!membership.get()?.token) codes.set({});
});

export function keepCards(cards: readonly Card[]): void {
  const added = Object.fromEntries(cards.map(({ id, code }) => [id, code]));
  codes.set({ ...codes.get(), ...added });
}

export function putAway(cards: readonly Card[]): void {
  const left = Object.entries(codes.get()).filter(
    ([id]) => !cards.some((it) => it.id === id),
  );
  codes.set(Object.fromEntries(left));
}

/** Under the names that the pupils have now. */
export function useKeptCards({ pupils }: Classroom): Card[] {
  const kept = useSignal(codes);
  return pupils.flatMap(({ id, name }) => {
    const code = kept[id];
    return code ? { id, name, code } : [];
  });
}
