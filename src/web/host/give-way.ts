/** As long as work may hold the page. */
const TURN_MS = 40;

let since = 0;

/** Await it between the steps of long work, so that the page is drawn and heard. */
export async function giveWay(): Promise<void> {
  if (performance.now() - since < TURN_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  since = performance.now();
}
