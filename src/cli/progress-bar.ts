export interface ProgressBar {
  update(done: number): void;
  stop(): void;
}

/** A bar on stderr, if someone is there to watch it. */
export async function progressBar(
  total: number,
): Promise<ProgressBar | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { default: progress } = await import('cli-progress');
  const bar = new progress.SingleBar({
    format: '{bar} {percentage}%',
    clearOnComplete: true,
  });
  bar.start(total, 0);
  return bar;
}
