import { useEffect } from 'react';

interface Props {
  children: string;
  /** Where the board speaks for itself, the heading is only read out. */
  hidden?: boolean;
}

/** The page's `h1`, which also names the browser's tab. */
export function Title({ children, hidden }: Props) {
  useEffect(() => {
    document.title = `${children} · Adoube`;
  }, [children]);
  return <h1 className={hidden ? 'visually-hidden' : undefined}>{children}</h1>;
}
