// The keys that a presenter's clicker sends, and a few for the keyboard.
import { useEffect, useEffectEvent } from 'react';

export type Order =
  | 'next'
  | 'back'
  | 'first'
  | 'last'
  | 'present'
  | 'escape'
  | 'blank'
  | 'answer'
  | 'undo';

const ORDERS: Readonly<Record<string, Order>> = {
  pagedown: 'next',
  arrowright: 'next',
  arrowdown: 'next',
  ' ': 'next',
  pageup: 'back',
  arrowleft: 'back',
  arrowup: 'back',
  home: 'first',
  end: 'last',
  f5: 'present',
  escape: 'escape',
  b: 'blank',
  '.': 'blank',
  a: 'answer',
};

/** The board and the buttons keep their own keys, but never a clicker's two. */
function isOthers({ key, target }: KeyboardEvent): boolean {
  const within = (it: string) => !!(target as Element).closest?.(it);
  if (key === 'F5') return false;
  if (document.querySelector('dialog[open]')) return true;
  if (within('[role="grid"]')) return /^(Arrow|Home|End|Escape| )/.test(key);
  return key === ' ' && within('button');
}

function orderIn(event: KeyboardEvent): Order | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey || isOthers(event)) return undefined;
  if (event.ctrlKey || event.metaKey) return key === 'z' ? 'undo' : undefined;
  return ORDERS[key];
}

export function useClicker(onOrder: (order: Order) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const order = orderIn(event);
    if (!order) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down would run on into the answer.
    if (!event.repeat) onOrder(order);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => hear(event);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, []);
}
