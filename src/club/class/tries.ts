// What one pupil did with one exercise. The pupil's page and the teacher's read it alike.
import type { RunResult } from '../../exercise/outcome.ts';

export type Try = { readonly exercise: string; readonly at: number } & (
  | { readonly kind: RunResult | 'hint' }
  | { readonly kind: 'wrong'; readonly answer: string }
);
