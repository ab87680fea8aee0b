import type { ReactNode } from 'react';

/** Something to do, as the banner shows it. */
export interface Offer {
  readonly picture: ReactNode;
  readonly kicker?: string;
  readonly title: string;
  readonly text: string;
  readonly action: string;
  readonly href: string;
  /** For someone who would rather not. */
  readonly other?: { href: string; label: string } | undefined;
}
