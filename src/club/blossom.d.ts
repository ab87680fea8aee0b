declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    matchesMost: boolean,
  ): number[];
}
