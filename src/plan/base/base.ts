import type { Checkout } from '../model.js';
import { Overlay } from './overlay.js';

/** Where the commit that a change is compared with comes from. Files are named from the repository root. */
export interface BaseSource {
  /** How each file on disk differs from the base. A renamed file is removed and added. */
  readonly changes: ReadonlyMap<string, 'added' | 'edited' | 'removed'>;
  /** The edited or removed ones that are no regular files in the base. */
  readonly kinds?: ReadonlyMap<string, 'link' | 'submodule'> | undefined;
  /** The folders of added files that the base lacks. */
  readonly newFolders?: ReadonlySet<string> | undefined;
  readonly isUntracked?: ((file: string) => boolean) | undefined;
  /** What edited or removed files held; of a link, its target. Throws an `InputError`. */
  fetch(files: readonly string[]): Promise<ReadonlyMap<string, Uint8Array>>;
}

/** The repository as the base has it: the checkout, overlaid with the files that differ. Only those that are read are fetched. */
export class Base {
  readonly root: string;
  readonly changes: BaseSource['changes'];
  private readonly fetched = new Map<string, Uint8Array | undefined>();

  constructor(
    private readonly source: BaseSource,
    private readonly head: Checkout,
  ) {
    this.root = head.root;
    this.changes = source.changes;
  }

  /** No commit holds the file as it is: it is ignored or generated. It reads the same in the base, which is a guess. */
  isUntracked(file: string): boolean {
    return !this.changes.has(file) && (this.source.isUntracked?.(file) ?? false);
  }

  /**
   * Runs `work` again, each time with a new checkout, until it has had every file that it asks for. A file that it first
   * asks for after it has returned reads as unreadable. Throws an `InputError` if a file cannot be fetched.
   */
  async read<Result>(work: (checkout: Checkout) => Result): Promise<Result> {
    const { source, head, fetched } = this;
    for (;;) {
      const wanted = new Set<string>();
      const content = (file: string): Uint8Array | undefined => {
        if (!fetched.has(file)) wanted.add(file);
        return fetched.get(file);
      };
      try {
        const result = work(new Overlay(source, head, content));
        if (wanted.size === 0) return result;
      } catch (error) {
        if (wanted.size === 0) throw error;
      }
      const files = [...wanted];
      const contents = await source.fetch(files);
      for (const file of files) fetched.set(file, contents.get(file));
    }
  }
}
