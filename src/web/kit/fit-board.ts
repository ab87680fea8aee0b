// Finds the largest board that leaves room for every word beside or under it.

/** A pixel to a square. */
const STEP = 8;

const partOf = (layout: Element, part: string) =>
  layout.querySelector(`[data-part="${part}"]`) as HTMLElement;

const boxOf = (layout: Element, part: string) =>
  partOf(layout, part).getBoundingClientRect();

/** Finds it by halving. The stylesheet has the greatest size and the least. */
function shrink(layout: HTMLElement, fits: () => boolean): void {
  function fitsAt(size: number): boolean {
    layout.style.setProperty('--asked', `${size}px`);
    return fits();
  }
  const sizeNow = () => Math.floor(boxOf(layout, 'table').width / STEP) * STEP;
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
  const [table, side] = [partOf(layout, 'table'), partOf(layout, 'side')];
  const standIns = [...foreseen.children].map((it) => {
    const standIn = side.cloneNode() as HTMLElement;
    standIn.append(...it.cloneNode(true).childNodes);
    standIn.style.alignSelf = 'start';
    return standIn;
  });
  const isOut = (part: Element) =>
    part.getBoundingClientRect().bottom - boxOf(layout, 'window').bottom > 0.5;

  layout.style.removeProperty('--asked');
  side.after(...standIns);
  // Those that fit beside the largest board need not be measured again.
  for (const it of standIns.filter((it) => !isOut(it))) it.remove();
  // The side shares their row, and so is as tall as the tallest.
  const fits = () => !isOut(table) && !isOut(side);
  if (!fits()) shrink(layout, fits);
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
