import type { Value } from './value.js';

/** The entries of a resource or module: each is computed when it is read, so that reading one depends on no other. */
export class LazyEntries implements ReadonlyMap<string, Value> {
  private all: Map<string, Value> | undefined;
  private count: number | undefined;

  constructor(
    private readonly names: () => Iterable<string>,
    /** Undefined for a name that is no entry. */
    readonly get: (name: string) => Value | undefined,
  ) {}

  get size(): number {
    return this.all?.size ?? (this.count ??= [...this.names()].length);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  keys(): MapIterator<string> {
    return [...this.names()].values();
  }

  values(): MapIterator<Value> {
    return this.computed().values();
  }

  entries(): MapIterator<[string, Value]> {
    return this.computed().entries();
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, name: string, map: ReadonlyMap<string, Value>) => void): void {
    this.computed().forEach(visit);
  }

  private computed(): Map<string, Value> {
    if (this.all) return this.all;
    const all = new Map<string, Value>();
    for (const name of this.names()) {
      const value = this.get(name);
      if (value) all.set(name, value);
    }
    return (this.all = all);
  }
}
