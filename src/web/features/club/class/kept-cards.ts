// The club shows a code only once, so this browser keeps new cards until the
// teacher puts them away or signs out. An iPad closes a tab without warning.
import * as z from 'zod/mini';
import type { Card, Classroom } from '../../../../club/views.ts';
import { createSignal, useSignal } from '../../../host/signal.ts';
import { attempt } from '../../../storage/attempt.ts';
import {
  cardsKeyOf,
  membership,
  membershipLoaded,
} from '../../../storage/membership.ts';
import { profile } from '../../../storage/profile.ts';

/** Version 1 lasted only as long as its tab. */
const OLD_KEY = 'adoube-cards-1';
const key = () => cardsKeyOf(profile.get().id);

const schema = z.record(z.string(), z.string());
type Codes = z.infer<typeof schema>;

const read = (text: () => string | null): Codes =>
  schema.safeParse(attempt(() => JSON.parse(text() ?? ''))).data ?? {};

/** By pupil. */
const codes = createSignal<Codes>({});

const reload = () => codes.set(read(() => localStorage.getItem(key())));

function keep(kept: Codes): void {
  codes.set(kept);
  attempt(() => {
    localStorage.setItem(key(), JSON.stringify(kept));
    sessionStorage.removeItem(OLD_KEY);
  });
}

void membershipLoaded.then(() => {
  reload();
  const old = read(() => sessionStorage.getItem(OLD_KEY));
  if (membership.get()?.token) keep({ ...codes.get(), ...old });
});

addEventListener('storage', (event) => event.key === key() && reload());

membership.subscribe(() => {
  if (!membership.get()?.token) codes.set({});
});

export function keepCards(cards: readonly Card[]): void {
  const added = Object.fromEntries(cards.map(({ id, code }) => [id, code]));
  keep({ ...codes.get(), ...added });
}

export function putAway(cards: readonly Card[]): void {
  const left = Object.entries(codes.get()).filter(
    ([id]) => !cards.some((it) => it.id === id),
  );
  keep(Object.fromEntries(left));
}

/** Under the names that the pupils have now. */
export function useKeptCards({ pupils }: Classroom): Card[] {
  const kept = useSignal(codes);
  return pupils.flatMap(({ id, name }) => {
    const code = kept[id];
    return code ? { id, name, code } : [];
  });
}

export const hasKeptCards = (): boolean =>
  Object.keys(read(() => localStorage.getItem(key()))).length > 0;
