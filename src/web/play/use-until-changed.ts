import { useState } from 'react';

/** State that is forgotten as soon as `key` changes. */
export function useUntilChanged<T>(
  key: unknown,
): [T | undefined, (value?: T) => void] {
  const [kept, keep] = useState<{ key: unknown; value: T | undefined }>();
  const value = kept?.key === key ? kept?.value : undefined;
  return [value, (value) => keep({ key, value })];
}
