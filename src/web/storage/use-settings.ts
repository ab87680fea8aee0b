import { use } from 'react';
import { useSignal } from '../host/signal.ts';
import { profile, profileLoaded, type Settings } from './profile.ts';

export function useSettings(): Settings {
  use(profileLoaded);
  return useSignal(profile).settings;
}

export const useIsYoung = (): boolean => useSettings().isYoung === true;

/** Ratings are kept all the same. */
export function useShowsRatings(): boolean {
  const { isYoung, hidesRatings } = useSettings();
  return !isYoung && !hidesRatings;
}
