/**
 * Does `work` for an id at once, and then no sooner than `ms` later, for all the
 * times that it was asked meanwhile. So the last asking is always followed by one.
 */
export function atMostEvery(ms: number, work: (id: string) => void) {
  const isAskedAgain = new Map<string, boolean>();
  return function ask(id: string): void {
    const isTooSoon = isAskedAgain.has(id);
    isAskedAgain.set(id, isTooSoon);
    if (isTooSoon) return;
    work(id);
    setTimeout(() => {
      const isOwed = isAskedAgain.get(id);
      isAskedAgain.delete(id);
      if (isOwed) ask(id);
    }, ms).unref();
  };
}
