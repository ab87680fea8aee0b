// The page's one socket. It is open on every route while a member is signed in.
import { use } from 'react';
import { Link, type LinkHost, type News } from '../../club/remote/link.ts';
import { API } from '../host/club.ts';
import { now } from '../host/now.ts';
import { fileAt } from '../host/root.ts';
import { createSignal, useSignal } from '../host/signal.ts';
import {
  forgetToken,
  membership,
  membershipLoaded,
} from '../storage/membership.ts';

/** Before asking again: a class that signs in together makes a burst of changes. */
export const SETTLE_MS = 300;
/** A member has only so many sockets, so a forgotten tab gives its own up. */
const HIDDEN_MS = 60_000;
const PROBE_MS = 3000;

const link = createSignal<Link | undefined>(undefined);
const listeners = new Set<(news: News) => void>();
let linkedToken: string | undefined;
let holds = 0;
let resting: ReturnType<typeof setTimeout> | undefined;

const browser: LinkHost = {
  now,
  random: Math.random,
  isPatient: () => holds === 0,
  async probe() {
    if (!navigator.onLine) return 'offline';
    const signal = AbortSignal.timeout(PROBE_MS);
    return fetch(fileAt('health'), { signal }).then(
      ({ ok, status }) => (ok ? 'up' : status >= 500 ? 'down' : 'silent'),
      () => 'silent',
    );
  },
  dial({ open, message, close }, key) {
    const url = `${API}/socket${key ? `?meet=${key}` : ''}`;
    const socket = new WebSocket(url.replace(/^http/, 'ws'));
    socket.onopen = open;
    socket.onmessage = ({ data }) => message(data);
    socket.onclose = ({ code, reason }) => close(code, reason);
    return socket;
  },
};

function linkFor(token: string): Link {
  const made = new Link(token, browser);
  made.listen((news) => {
    for (const listener of [...listeners]) listener(news);
  });
  made.state.subscribe(() => {
    if (made.state.get().status === 'signed-out') forgetToken(token);
  });
  return made;
}

function tend(): void {
  clearTimeout(resting);
  link.get()?.wake();
  if (document.hidden && holds === 0)
    resting = setTimeout(() => link.get()?.rest(), HIDDEN_MS);
}

function followMember(): void {
  const token = membership.get()?.token;
  if (token === linkedToken) return;
  linkedToken = token;
  link.get()?.close();
  link.set(token ? linkFor(token) : undefined);
  tend();
}

/** Hears whichever socket the page has. Gives the way to stop. */
export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * For a screen that is live: the socket stays while the tab is hidden, and
 * dials again at once when it is cut. Gives the way to let go.
 */
export function holdLink(): () => void {
  holds++;
  tend();
  return () => {
    holds--;
    tend();
  };
}

/** Nothing, unless a member is signed in. */
export function useLink(): Link | undefined {
  use(membershipLoaded);
  return useSignal(link);
}

membership.subscribe(followMember);
followMember();
addEventListener('online', tend);
addEventListener('focus', tend);
document.addEventListener('visibilitychange', tend);
