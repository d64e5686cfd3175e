import path from 'node:path';
import { kept, once } from '../../base/collections.js';
import { decodeText } from '../../base/text.js';
import type { Checkout } from '../model.js';
import { realPath, relativeName } from '../paths.js';
import type { BaseSource } from './base.js';
import { foldersAbove, linkTarget } from './tree.js';

const MOST_LINKS = 40;

/** Where a path leads in the base. */
interface Place {
  readonly file: string;
  /** From the repository root. */
  readonly name: string;
  /** Whether the disk has here what the base has. */
  readonly isAsOnDisk: boolean;
}

/** By folder: the next step towards each file of the base that differs, and whether it is a folder. */
const stepsOf = once(({ changes, kinds }: BaseSource) => {
  const steps = new Map<string, Map<string, boolean>>();
  const add = (name: string, isDirectory: boolean): void => {
    kept(steps, path.posix.dirname(name), () => new Map<string, boolean>()).set(path.posix.basename(name), isDirectory);
  };
  for (const [file, change] of changes) {
    if (change === 'added') continue;
    add(file, kinds?.get(file) === 'submodule');
    for (const folder of foldersAbove(file)) add(folder, true);
  }
  return steps;
});

/** Follows the base's links, never the checkout's: a change can turn any file or folder into a link, or back. */
export class Overlay implements Checkout {
  readonly root: string;
  private readonly places = new Map<string, Place | undefined>();

  constructor(
    private readonly source: BaseSource,
    private readonly head: Checkout,
    private readonly content: (file: string) => Uint8Array | undefined,
  ) {
    this.root = head.root;
  }

  readonly readBytes = (file: string): Uint8Array | undefined => {
    const place = this.find(path.resolve(file));
    if (!place) return undefined;
    if (place.isAsOnDisk) return this.head.readBytes(place.file);
    return (this.source.changes.get(place.name) ?? 'added') === 'added' ? undefined : this.content(place.name);
  };

  readonly readText = (file: string): string | undefined => {
    const bytes = this.readBytes(file);
    return bytes && decodeText(bytes);
  };

  readonly list: Checkout['list'] = (folder) => {
    const { changes, newFolders } = this.source;
    const isNew = (name: string): boolean => changes.get(name) === 'added' || (newFolders?.has(name) ?? false);
    const place = this.find(path.resolve(folder));
    if (!place) return undefined;
    const present = place.isAsOnDisk && !isNew(place.name) ? this.head.list(place.file) : undefined;
    const differing = stepsOf(this.source).get(place.name);
    if (!present && !differing) return undefined;
    const same = (present ?? []).filter(
      ({ name }) => !differing?.has(name) && !isNew(path.posix.join(place.name, name)),
    );
    const others = Array.from(differing ?? [], ([name, isDirectory]) => ({ name, isDirectory }));
    return [...same, ...others].sort((a, b) => (a.name < b.name ? -1 : 1));
  };

  readonly repositoryPath = (file: string): string | undefined => {
    const place = this.find(path.resolve(file));
    return place?.isAsOnDisk ? this.head.repositoryPath(place.file) : place?.name;
  };

  private find(file: string, links = 0): Place | undefined {
    return kept(this.places, file, () => {
      if (file === this.root || path.dirname(file) === file) return this.placeAt(file, true);
      const folder = this.find(path.dirname(file), links);
      return folder && links < MOST_LINKS ? this.step(folder, path.basename(file), links) : undefined;
    });
  }

  private step(folder: Place, entry: string, links: number): Place | undefined {
    const { changes, kinds } = this.source;
    const follow = (target: string): Place | undefined => this.find(path.resolve(folder.file, target), links + 1);
    const place = this.placeAt(path.join(folder.file, entry), false);
    const kind = kinds?.get(place.name);
    if (kind) {
      // Asking for a submodule makes the source say why it cannot be read.
      const target = this.content(place.name);
      return target && follow(decodeText(target));
    }
    if (changes.has(place.name) || !folder.isAsOnDisk) return place;
    const target = linkTarget(place.file);
    if (target !== undefined) return follow(target);
    // A file system that ignores case finds a changed file under another spelling.
    const spelt = this.placeAt(realPath(place.file), true);
    return changes.has(spelt.name) ? follow(spelt.file) : spelt;
  }

  private placeAt(file: string, isAsOnDisk: boolean): Place {
    return { file, name: relativeName(this.root, file), isAsOnDisk };
  }
}
