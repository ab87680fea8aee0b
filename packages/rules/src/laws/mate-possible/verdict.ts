import type { Move } from '../../board/move.ts';

export type MaterialReason = 'bare-king' | 'lone-knight' | 'bishops';

/** `blockade`: no pawn can ever be taken or promoted. `no-net`: some can. */
export type BlockadeReason = 'blockade' | 'no-net';

/** Every way of playing on was tried, and they all end alike, or do not. */
export type SearchReason =
  | 'stalemated'
  | 'checkmated'
  | 'forced-stalemate'
  | 'forced-defeat'
  | 'forced-loss'
  | 'forced-blockade'
  | 'shut-in'
  | 'every-line';

export type NoMateReason = MaterialReason | BlockadeReason | SearchReason;

/** `yes` and `no` are always proved. `unknown` gives the ordinary result. */
export type MateVerdict =
  | { readonly verdict: 'yes'; readonly line: readonly Move[] }
  | { readonly verdict: 'no'; readonly reason: NoMateReason }
  | { readonly verdict: 'unknown' };
