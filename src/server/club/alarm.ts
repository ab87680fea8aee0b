/** An earlier time stands. It costs less to ring too soon than to be set at each move. */
export class Alarm {
  readonly #ring: () => void;
  #timer: NodeJS.Timeout | undefined;
  #ringsAt = Infinity;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  ringIn(ms: number): void {
    const at = performance.now() + ms;
    if (at >= this.#ringsAt) return;
    clearTimeout(this.#timer);
    this.#ringsAt = at;
    this.#timer = setTimeout(
      () => {
        this.#ringsAt = Infinity;
        this.#ring();
      },
      Math.max(1, ms),
    );
  }

  /** For good. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#ringsAt = -Infinity;
  }
}
