/** A stretch of one line. GitHub shows a longer one only if the pull request edits all of it. */
export interface Span {
  /** From the repository root, else the current folder, with forward slashes. */
  readonly file: string;
  /** Counted from 1, as are the columns. */
  readonly line: number;
  /** In UTF-16 units. Absent where the whole line is meant, as for a row of a data file. */
  readonly column?: number | undefined;
  /** The first column after it. */
  readonly endColumn?: number | undefined;
}
