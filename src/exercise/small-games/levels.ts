/** Pip, Sprout and Clover, by their ids on the ladder. The first is the easy one. */
export const LEVELS = ['human-200', 'human-400', 'human-600'] as const;

export type Level = (typeof LEVELS)[number];
