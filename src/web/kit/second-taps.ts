// A second tap must not press what the first has just brought under the finger:
// "Play on" after a ruling, "Yes, resign" after "Resign", a piece that has landed.
// Such a control is numb until the finger rests, or goes somewhere else.

/** A square counts only where a touch binds the piece on it. */
const CONTROLS = 'button, a[href], label, select, summary, [data-binds]';

/** Longer than a double tap, and shorter than it takes to read and decide. */
const REST_MS = 700;

/** How far a second tap may fall from the first. */
const FINGER_PX = 16;

const AROUND = [-FINGER_PX, 0, FINGER_PX];

interface Spot {
  readonly x: number;
  readonly y: number;
}

const isNear = (a: Spot, b: Spot): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= FINGER_PX;

function reaches(control: Element, { x, y }: Spot): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= FINGER_PX;
}

/** Hit tests would delay a move, so they wait until a control is that near. */
function controlsAt(spot: Spot): Element[] {
  const all = [...document.querySelectorAll(CONTROLS)];
  if (!all.some((control) => reaches(control, spot))) return [];
  return AROUND.flatMap((dx) =>
    AROUND.flatMap((dy) => {
      const hit = document.elementFromPoint(spot.x + dx, spot.y + dy);
      return hit?.closest(CONTROLS) ?? [];
    }),
  );
}

/** "Next" after "Next" is no surprise, and nor is a number that has counted on. */
const nameOf = (control: Element) =>
  control.getAttribute('data-binds') ??
  (control.getAttribute('aria-label') ?? control.textContent).replace(
    /\d/g,
    '',
  );

/** Taps in one place, with no rest between them. */
class Taps {
  readonly spot: Spot;
  readonly #known: Set<string>;
  readonly #numbed = new Set<Element>();
  readonly #changes = new MutationObserver(() => this.#numbNewcomers());

  constructor(spot: Spot) {
    this.spot = spot;
    this.#known = new Set(controlsAt(spot).map(nameOf));
  }

  readonly #numbNewcomers = (): void => {
    for (const control of controlsAt(this.spot)) {
      if (this.#known.has(nameOf(control))) continue;
      control.setAttribute('data-numb', '');
      this.#numbed.add(control);
    }
  };

  watch(): void {
    this.#numbNewcomers();
    addEventListener('scroll', this.#numbNewcomers);
    this.#changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['open', 'data-binds'],
    });
  }

  end(): void {
    removeEventListener('scroll', this.#numbNewcomers);
    this.#changes.disconnect();
    for (const control of this.#numbed) control.removeAttribute('data-numb');
  }
}

export function guardSecondTaps(): void {
  let taps: Taps | undefined;
  // It counts the time on screen, even while the page's timers are held back.
  const rest = new Animation(new KeyframeEffect(null, null, REST_MS));

  function end(): void {
    taps?.end();
    taps = undefined;
  }

  function down(spot: PointerEvent): void {
    rest.cancel();
    if (taps && !isNear(taps.spot, spot)) end();
    taps ??= new Taps(spot);
  }

  /** Or a click on the far end of a numb control would fall through it. */
  function hover(spot: PointerEvent): void {
    if (taps && !spot.buttons && !isNear(taps.spot, spot)) end();
  }

  function up(): void {
    taps?.watch();
    rest.play();
  }

  rest.onfinish = end;
  addEventListener('pointerdown', down, true);
  addEventListener('pointermove', hover, true);
  addEventListener('pointerup', up, true);
  addEventListener('pointercancel', end, true);
}
