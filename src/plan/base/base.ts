import path from 'node:path';
import { groupBy } from '../../base/collections.js';
import { decodeText } from '../../base/text.js';
import type { Checkout } from '../model.js';
import { realPath, relativeName } from '../paths.js';

/** Where the commit that a change is compared with comes from. Files are named from the repository root. */
export interface BaseSource {
  /** How each file on disk differs from the base. A renamed file is removed and added. */
  readonly changes: ReadonlyMap<string, 'added' | 'edited' | 'removed'>;
  /** What edited or removed files held. Throws an `InputError`. */
  fetch(files: readonly string[]): Promise<ReadonlyMap<string, Uint8Array>>;
}

/** The repository as the base has it: the checkout, overlaid with the files that differ. Only those that are read are fetched. */
export class Base {
  readonly changes: BaseSource['changes'];
  private readonly fetched = new Map<string, Uint8Array | undefined>();
  /** By folder: the next step towards each removed file. */
  private readonly removed: Map<string, { folder: string; name: string; isDirectory: boolean }[]>;

  constructor(
    private readonly source: BaseSource,
    private readonly head: Checkout,
  ) {
    this.changes = source.changes;
    const steps = [...this.changes].flatMap(([file, change]) =>
      (change === 'removed' ? file.split('/') : []).map((name, at, all) => {
        return { folder: all.slice(0, at).join('/') || '.', name, isDirectory: at < all.length - 1 };
      }),
    );
    this.removed = groupBy(steps, ({ folder }) => folder);
  }

  /**
   * Runs `work` again, each time with a new checkout, until it has had every file that it asks for. A file that it first
   * asks for after it has returned reads as unreadable.
   */
  async read<Result>(work: (checkout: Checkout) => Result): Promise<Result> {
    for (;;) {
      const wanted = new Set<string>();
      try {
        const result = work(this.overlay(wanted));
        if (wanted.size === 0) return result;
      } catch (error) {
        if (wanted.size === 0) throw error;
      }
      const files = [...wanted];
      const contents = await this.source.fetch(files);
      for (const file of files) this.fetched.set(file, contents.get(file));
    }
  }

  private overlay(wanted: Set<string>): Checkout {
    const { head, changes, fetched, removed } = this;
    const nameOf = (file: string): string => relativeName(head.root, realPath(file));
    const readBytes = (file: string): Uint8Array | undefined => {
      const name = nameOf(file);
      const change = changes.get(name);
      if (!change) return head.readBytes(file);
      if (change !== 'added' && !fetched.has(name)) wanted.add(name);
      return fetched.get(name);
    };
    const list: Checkout['list'] = (folder) => {
      const name = nameOf(folder);
      const [present, gone = []] = [head.list(folder), removed.get(name)];
      const isOld = (entry: { name: string }): boolean => changes.get(path.posix.join(name, entry.name)) !== 'added';
      const entries = new Map([...(present ?? []).filter(isOld), ...gone].map((entry) => [entry.name, entry]));
      return present || entries.size > 0 ? [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1)) : undefined;
    };
    const readText = (file: string): string | undefined => {
      const bytes = readBytes(file);
      return bytes && decodeText(bytes);
    };
    return { root: head.root, readBytes, readText, list, repositoryPath: (file) => head.repositoryPath(file) };
  }
}
