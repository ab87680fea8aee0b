import { useEffect, useRef } from 'react';
import say from '#words/sets';
import { Trouble } from '../club/Request.tsx';
import type { SetTrouble } from '../storage/sets.ts';

export const tellSetTrouble = (trouble: SetTrouble): string =>
  say.about(trouble);

/** Why a change to a set was not made. It brings itself into view. */
export function TroubleNote({ trouble }: { trouble: SetTrouble | undefined }) {
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (trouble) note.current?.scrollIntoView({ block: 'nearest' });
  }, [trouble]);
  return <Trouble ref={note}>{trouble && tellSetTrouble(trouble)}</Trouble>;
}
