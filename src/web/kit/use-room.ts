import { useLayoutEffect } from 'react';

/** Makes the navigation give way: a phone's top bar if `framed`, else all of it. */
export function useRoom(kind: 'alone' | 'framed'): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.board = kind;
    return () => void delete dataset.board;
  }, [kind]);
}
