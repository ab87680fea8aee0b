// The sizes at which everything must be in view.
import { expect } from '@playwright/test';

const WINDOWS = [
  [390, 720],
  [375, 667],
  [844, 390],
  [820, 1180],
  [1180, 820],
  [1440, 900],
];

const inText = (fontSize) =>
  WINDOWS.map(([width, height]) => ({
    name: `${width}×${height} at ${fontSize}`,
    ...{ width, height, fontSize },
  }));

export const USUAL_SIZES = inText('100%');
export const SIZES = [...USUAL_SIZES, ...inText('200%')];

export async function resize(page, { width, height, fontSize }) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async (size) => {
    document.documentElement.style.fontSize = size;
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
  }, fontSize);
}

/** Each part is whole, and clear of the tabs, with no scrolling. */
export async function expectInView(page, parts, sizes = SIZES) {
  for (const size of sizes) {
    await resize(page, size);
    const tabs = await page.getByRole('navigation').boundingBox();
    const foot = tabs.width > tabs.height ? tabs.y : size.height;
    for (const part of parts) {
      const where = `${part}, ${size.name}`;
      const box = await part.boundingBox();
      expect(box.y, where).toBeGreaterThanOrEqual(0);
      expect(box.y + box.height, where).toBeLessThanOrEqual(foot);
    }
  }
}
