// These fetch the whole course and its judges, which the table need not wait for.
import { lazy } from 'react';

export const Closer = lazy(() => import('./Closer.tsx'));

export const Shared = lazy(async () => ({
  default: (await import('./Commonest.tsx')).Shared,
}));

export const ShortName = lazy(async () => ({
  default: (await import('./Commonest.tsx')).ShortName,
}));
