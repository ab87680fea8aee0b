import type { Stage } from './stage.ts';

export const NOTATION_STAGES: readonly Stage[] = [];
export const CLOSING_STAGES: readonly Stage[] = [];
