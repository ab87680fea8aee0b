// Measures one screen with a board, and says what is wrong with it.

/** The least that a board may be: the docs promise this, and the CSS is held to it. */
const leastIn = ({ innerWidth, innerHeight }) =>
  Math.max(256, 0.55 * Math.min(innerWidth, innerHeight));

const CONTROLS = 'button, a, input, textarea';
const TEXTS = 'h1, h2, p, li, button, a';

const named = (it) =>
  `"${(it.textContent || it.getAttribute('aria-label') || it.tagName).slice(0, 40)}"`;

const holds = (outer, inner, slack = 1) =>
  inner.left >= outer.left - slack &&
  inner.right <= outer.right + slack &&
  inner.top >= outer.top - slack &&
  inner.bottom <= outer.bottom + slack;

/** A line's box is taller than its letters. */
const LEADING = 0.2;

const meets = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

/** The box of an element's own letters, if they can be seen. */
function inkOf(element, range) {
  const lines = [...element.childNodes]
    .filter((it) => it.nodeType === Node.TEXT_NODE)
    .flatMap((it) => {
      range.selectNode(it);
      return [...range.getClientRects()];
    })
    .filter(({ width }) => width > 0);
  return lines.map(({ left, right, top, bottom, height }) => ({
    ...{ left, right },
    top: top + height * LEADING,
    bottom: bottom - height * LEADING,
  }));
}

/** Letters that leave their box or the window, or lie under a control. */
function* slicesIn(parts, view, range) {
  const all = (selector) =>
    parts.flatMap((part) =>
      [...part.querySelectorAll(selector)]
        // A score's strip scrolls sideways, to keep its move in the middle.
        .filter((it) => !it.closest('[class*=strip] ol'))
        .map((it) => ({ it, part, box: it.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 1),
    );
  const controls = all(CONTROLS).filter(
    ({ it }) => !it.closest('[role=status]'),
  );
  for (const { it, box } of controls) {
    if (Math.min(box.width, box.height) < 24) yield `${named(it)} is too small`;
    if (box.left < view.left - 1 || box.right > view.right + 1)
      yield `${named(it)} leaves the window`;
  }
  for (const { it, part, box } of all(TEXTS)) {
    const room = part.getBoundingClientRect();
    const lines = inkOf(it, range);
    if (!lines.every((line) => holds(box, line) && holds(room, line)))
      yield `${named(it)} leaves its box`;
    const cover = controls.find(
      (other) =>
        !other.it.contains(it) && lines.some((line) => meets(line, other.box)),
    );
    if (cover) yield `${named(cover.it)} covers ${named(it)}`;
  }
}

/** The window, less the tabs along its foot. */
function viewOf(document) {
  const { clientWidth: right, clientHeight } = document.documentElement;
  const tabs = document.querySelector('header nav')?.getBoundingClientRect();
  const bottom = tabs?.width > tabs?.height ? tabs.top : clientHeight;
  return { left: 0, top: 0, right, bottom };
}

/** One for each document, since each slows every change there. */
const ranges = new Map();

/** `needed` selects what should be in view with the board. */
export function survey(document, needed = '[data-part=side] > *') {
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (!ranges.has(document)) ranges.set(document, document.createRange());
  const view = viewOf(document);
  const grid = document.querySelector('[role=grid]');
  const board = grid.getBoundingClientRect();
  const bars = all('[data-part=table] > *').filter((it) => !it.contains(grid));
  const parts = [...all('[data-part=head]'), ...bars, ...all(needed)];
  const feet = parts.map((it) => it.getBoundingClientRect().bottom);
  const hidden = Math.round(Math.max(...feet) - view.bottom);
  const least = leastIn(document.defaultView);

  const faults = [...slicesIn(parts, view, ranges.get(document))];
  if (!holds(view, board)) faults.push('the board is not whole');
  if (board.width <= least - 8) faults.push('the board is too small');
  if (hidden > 0 && board.width > least)
    faults.push(`${hidden} px are out of view, with a board of ${board.width}`);
  if (document.documentElement.scrollWidth > view.right)
    faults.push('the page scrolls sideways');
  const place = [board.left, board.top, board.width].join();
  return { faults, place, board: board.width, scrolls: hidden > 0 };
}
