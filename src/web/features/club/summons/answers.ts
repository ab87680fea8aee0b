// The ways from a summons to the board.
import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation } from 'wouter';
import { useRequest } from '../../../club/Request.tsx';
import { refreshSummons, summons } from '../../../club/summons.ts';
import { call } from '../../../host/club.ts';
import { useSignal } from '../../../host/signal.ts';
import { gamePath } from '../../../routes.ts';

export const openDialogs = () => [
  ...document.querySelectorAll<HTMLDialogElement>('dialog[open]'),
];

export function useGoToGame() {
  const [, navigate] = useLocation();
  return (id: string): void => {
    // A page's own go with it. The settings and a poll would cover the board.
    for (const it of openDialogs()) if (!it.closest('main')) it.close();
    // The page may have led on to it already.
    const path = gamePath(id);
    navigate(path, { replace: location.href.endsWith(path) });
  };
}

/** For a page where a member only waits: a game that starts takes them to it. */
export function useLeadOn(isWaiting = true): void {
  const games = useSignal(summons)?.games;
  const goTo = useEffectEvent(useGoToGame());
  const known = useRef<readonly string[]>(undefined);
  useEffect(() => {
    const ids = games?.map(({ id }) => id);
    const started =
      known.current && ids?.find((id) => !known.current?.includes(id));
    known.current = ids;
    if (started && isWaiting && openDialogs().length === 0) goTo(started);
  }, [games, isWaiting]);
}

export function useRematchAnswer() {
  const goTo = useGoToGame();
  const { run, trouble } = useRequest();
  const answer = (work: () => Promise<unknown>) =>
    void run(() => work().finally(refreshSummons));
  return {
    trouble,
    accept: (gameId: string) =>
      answer(async () =>
        goTo((await call('acceptRematch', { gameId })).gameId),
      ),
    drop: (gameId: string) => answer(() => call('dropRematch', { gameId })),
  };
}
