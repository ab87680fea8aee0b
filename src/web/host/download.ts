export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that any file system takes, made from a user's words. */
export const fileName = (words: string, extension: string): string =>
  `${
    words
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'game'
  }.${extension}`;

export const PGN_TYPE = { type: 'application/x-chess-pgn' };
export const CSV_TYPE = { type: 'text/csv' };
