/** What a question shows beside the board. */
export type Exhibit = never;
