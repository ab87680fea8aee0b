/** A browser cannot hold much more than twice this in one string. */
const LARGEST_MB = 250;

export function readText(file: Blob, encoding = 'utf-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_MB * 1e6) {
      throw new Error(
        `It is over ${LARGEST_MB} MB, the most that the app reads.`,
      );
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () =>
      reject(new Error('It could not be opened as a file.'));
    reader.readAsText(file, encoding);
  });
}
