// Finds the largest board that leaves room for every word beside or under it.

/** A pixel to a square. */
const STEP = 8;

const partOf = (layout: Element, part: string) =>
  layout.querySelector(`[data-part="${part}"]`) as HTMLElement;

const boxOf = (layout: Element, part: string) =>
  partOf(layout, part).getBoundingClientRect();

/** By how much the board, or the tallest of the sides, passes the window's foot. */
function excessOf(layout: Element): number {
  const parts = layout.querySelectorAll('[data-part=table], [data-part=side]');
  const feet = [...parts].map((it) => it.getBoundingClientRect().bottom);
  return Math.max(...feet) - boxOf(layout, 'window').bottom;
}

/** The stylesheet has the greatest size and the least. This asks for one between. */
function shrink(layout: HTMLElement): void {
  function fitsAt(size: number): boolean {
    layout.style.setProperty('--asked', `${size}px`);
    return excessOf(layout) < 1;
  }
  const sizeNow = () => Math.floor(boxOf(layout, 'table').width / STEP) * STEP;
  layout.style.removeProperty('--asked');
  if (excessOf(layout) < 1) return;
  let tooBig = sizeNow();
  if (!fitsAt(0)) return;
  let fitting = sizeNow();
  while (tooBig - fitting > STEP) {
    const size = Math.floor((tooBig + fitting) / 2 / STEP) * STEP;
    if (fitsAt(size)) fitting = size;
    else tooBig = size;
  }
  layout.style.setProperty('--asked', `${fitting}px`);
}

/** The children of `foreseen` stand in for the side, for as long as it takes. */
export function fitBoard(layout: HTMLElement, foreseen: Element): void {
  const side = partOf(layout, 'side');
  const standIns = [...foreseen.children].map((it) => {
    const standIn = side.cloneNode() as HTMLElement;
    standIn.append(...it.cloneNode(true).childNodes);
    return standIn;
  });
  side.after(...standIns);
  shrink(layout);
  for (const it of standIns) it.remove();
}

/** Fits it again when the window or the type changes, until it is stopped. */
export function keepFitted(layout: HTMLElement, foreseen: Element) {
  const frame = partOf(layout, 'window');
  const measure = () => `${frame.offsetWidth} ${frame.offsetHeight}`;
  const fit = () => fitBoard(layout, foreseen);
  let fittedTo = measure();
  const watcher = new ResizeObserver(() => {
    if (fittedTo !== measure()) fit();
    fittedTo = measure();
  });
  fit();
  watcher.observe(frame);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    watcher.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}
