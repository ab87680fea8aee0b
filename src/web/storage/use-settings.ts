import { use, useSyncExternalStore } from 'react';
import {
  currentProfile,
  profileLoaded,
  type Settings,
  watchProfile,
} from './profile.ts';

export function useSettings(): Settings {
  use(profileLoaded);
  return useSyncExternalStore(watchProfile, currentProfile).settings;
}
