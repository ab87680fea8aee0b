/** Longer than a frame. A hidden tab paints nothing, and must not wait for it. */
const AT_MOST_MS = 100;

/** For work that should not hold up the frame that shows a move. */
export const afterPaint = () =>
  new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, AT_MOST_MS);
  });
