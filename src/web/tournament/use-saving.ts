import { useRef, useState } from 'react';

/** A choice that shows at once, and is saved behind that in the order made. */
export function useSaving<T>(saved: T, send: (value: T) => Promise<unknown>) {
  const [pending, setPending] = useState<{ value: T }>();
  const [trouble, setTrouble] = useState('');
  const [known, setKnown] = useState(saved);
  // A refusal is stale once the choice has changed in some other way.
  if (known !== saved) {
    setKnown(saved);
    setTrouble('');
  }
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function save(value: T): void {
    const choice = { value };
    setPending(choice);
    queue.current = queue.current
      .then(() => send(value))
      .then(
        () => setTrouble(''),
        (error: Error) => setTrouble(error.message),
      )
      .then(() => setPending((it) => (it === choice ? undefined : it)));
  }

  const value = pending ? pending.value : saved;
  return { value, save, trouble, isBusy: !!pending };
}
