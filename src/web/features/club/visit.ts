// What every screen of the club has, once a member has signed in.
import { createContext, use, useEffect, useMemo } from 'react';
import type { Link } from '../../../club/remote/link.ts';
import { Watch } from '../../../club/remote/watch.ts';

export interface Visit {
  readonly link: Link;
  readonly memberId: string;
  /** A path of the app, as another device must type it. */
  addressOf(path: string): string;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = use(VisitContext);
  if (!visit) throw new Error('Nobody has signed in to the club');
  return visit;
}

/** Only one component at a time may watch a game. */
export function useWatch(game: string): Watch {
  const { link } = useVisit();
  const watch = useMemo(() => new Watch(link, game), [link, game]);
  useEffect(() => watch.open(), [watch]);
  return watch;
}
