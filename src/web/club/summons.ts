// The member's games in play and rematches, kept up to date on every page.
import type { Summons } from '../../club/calls/summons.ts';
import { call } from '../host/club.ts';
import { createSignal } from '../host/signal.ts';
import { membership } from '../storage/membership.ts';
import { onNews } from './link.ts';

const RETRY_MS = 3000;

export const summons = createSignal<Summons | undefined>(undefined);

let token: string | undefined;
let turns = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A club that is out of reach is asked once more, and then when the socket opens. */
export async function refreshSummons(mayRetry = true): Promise<void> {
  const turn = ++turns;
  clearTimeout(timer);
  if (!token) return;
  const answer = await call('summons', {}, token).catch(() => undefined);
  if (turn < turns) return;
  if (answer) summons.set(answer);
  else if (mayRetry) timer = setTimeout(refreshSummons, RETRY_MS, false);
  const ends = answer?.rematches.flatMap(({ endsIn }) => endsIn ?? []) ?? [];
  if (ends.length > 0) timer = setTimeout(refreshSummons, Math.min(...ends));
}

function followMember(): void {
  if (token === membership.get()?.token) return;
  token = membership.get()?.token;
  summons.set(undefined);
  void refreshSummons();
}

onNews(({ type }) => {
  if (type === 'summons' || type === 'open') void refreshSummons();
});
membership.subscribe(followMember);
followMember();
