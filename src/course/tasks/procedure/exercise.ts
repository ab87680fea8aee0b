export type Procedure = never;
