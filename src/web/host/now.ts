/** The time of day in milliseconds, deaf to a change of the system's clock. */
export const now = (): number =>
  Math.round(performance.timeOrigin + performance.now());
