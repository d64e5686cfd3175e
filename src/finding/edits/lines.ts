import { once } from '../../base/collections.js';

/** Between offsets into a text, and its lines and columns, which count from 1. */
export class Lines {
  private readonly starts: number[];

  constructor(private readonly text: string) {
    this.starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  start(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** Before its line break. */
  end(line: number): number {
    const next = this.starts[line];
    return next === undefined ? this.text.length : next - (this.text[next - 2] === '\r' ? 2 : 1);
  }

  indent(line: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.start(line), this.end(line)))?.[0] ?? '';
  }

  position(offset: number): { line: number; column: number } {
    let [low, high] = [1, this.starts.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.start(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, column: offset - this.start(low) + 1 };
  }

  withOwnEnds(text: string): string {
    return text.replace(/\r?\n/g, this.text[this.end(1)] === '\r' ? '\r\n' : '\n');
  }
}

export const linesOf = once(({ text }: { readonly text: string }) => new Lines(text));
