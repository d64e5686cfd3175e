export interface Location {
  /** From the repository root, else the current folder, with forward slashes. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}
