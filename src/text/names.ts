// Names as people type them: what counts as one, and when two are the same.

/** They take no room, or only blank room. Real names have some, such as joiners. */
const UNSEEN = /[\p{DI}\p{Cc}\u2800\ufff9-\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

const spaced = (text: string): string =>
  text.normalize().replaceAll('\ufeff', '').replace(/\s+/g, ' ').trim();

/** Empty, if it has nothing that can be seen. */
export const tidyName = (text: string): string =>
  /[^\s\p{M}\p{Cf}]/u.test(text.replace(UNSEEN, '')) ? spaced(text) : '';

/** Making one takes far longer than using it. */
let collator: Intl.Collator | undefined;

/** An unseen sign may pass for nothing, or for a space. */
export const isSameName = (a: string, b: string): boolean =>
  ['', ' '].some((gap) => {
    const seen = (name: string) => spaced(name.replace(UNSEEN, gap));
    collator ??= new Intl.Collator(undefined, { sensitivity: 'accent' });
    return collator.compare(seen(a), seen(b)) === 0;
  });

/** The name itself, or else with the first number that makes it nobody's. */
export function freeName(name: string, taken: readonly string[]): string {
  for (let n = 1; ; n++) {
    const free = n === 1 ? name : `${name} ${n}`;
    if (!taken.some((it) => isSameName(it, free))) return free;
  }
}

/** Why a tidied name will not do. */
export function faultInName(name: string, taken: readonly string[]) {
  if (!name) return 'name-missing';
  if (taken.some((it) => isSameName(it, name))) return 'name-taken';
  return undefined;
}
