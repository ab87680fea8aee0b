import { useEffect, useState } from 'react';
import { attempt } from '../../../storage/attempt.ts';

const keyOf = (name: string) => `adoube-authoring-1:${name}`;

/** What the tab held under this name when the page was last reloaded. */
export function useRecalled(name: string): string | undefined {
  return useState(
    () => attempt(() => sessionStorage.getItem(keyOf(name))) ?? undefined,
  )[0];
}

/** Keeps a text across a reload, until its screen is left. */
export function useRemembered(name: string, text: string): void {
  useEffect(() => {
    attempt(() => sessionStorage.setItem(keyOf(name), text));
    return () => attempt(() => sessionStorage.removeItem(keyOf(name)));
  }, [name, text]);
}
