// The square whose name is being pointed at, anywhere on the page.
import type { Square } from 'adoube/rules';
import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let lit: Square | undefined;

export function lightSquare(square: Square | undefined): void {
  lit = square;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLitSquare = () => useSyncExternalStore(subscribe, () => lit);
