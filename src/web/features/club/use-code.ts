import { useCallback } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { Asked } from '../../../club/calls.ts';
import { call } from '../../host/club.ts';
import { useLoaded } from '../../kit/use-loaded.ts';

/** The code after the address's `#`. */
export const useCode = (): string =>
  useLocationProperty(() => location.hash).slice(1, 65);

/** What that code invites to, or else why the club will not say. */
export function useInvitation<C extends 'readInvite' | 'readTeacherInvite'>(
  name: C,
) {
  const code = useCode();
  const read = useCallback(
    () =>
      call(name, { code } as Asked<C>).catch((error: Error) => error.message),
    [name, code],
  );
  return { code, offer: useLoaded(read) };
}
