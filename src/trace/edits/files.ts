import path from 'node:path';
import { groupBy, kept } from '../../base/collections.js';
import { decodeText } from '../../base/text.js';
import type { Base } from '../../plan/base/base.js';
import type { Checkout } from '../../plan/model.js';
import { ALL, editsIn, either, type Blend, type Choice, type Edit, type Edits } from './edit.js';
import { blendText } from './texts.js';

type Content = Blend<Uint8Array | undefined>;

/** The changed files that evaluation reads, such as data files and templates. Each is fetched once something has read it. */
export class ReadFiles {
  /** By name: the edits of each changed file that was read or listed. */
  readonly touched = new Map<string, readonly Edit[]>();
  /** The files that were read, but that no commit holds. The job may have made them from the pull request. */
  readonly untracked = new Set<string>();
  private readonly contents = new Map<string, Content>();
  /** With what the head holds. */
  private readonly wanted = new Map<string, Uint8Array | undefined>();
  private readonly fetched = new Set<string>();
  private readonly removedBeneath: Map<string, { folder: string; name: string; file: string }[]>;

  constructor(
    private readonly base: Base,
    private readonly edits: Edits,
  ) {
    const steps = [...base.changes].flatMap(([file, change]) =>
      (change === 'removed' ? file.split('/') : []).map((name, at, all) => {
        return { folder: all.slice(0, at).join('/') || '.', name, file };
      }),
    );
    this.removedBeneath = groupBy(steps, ({ folder }) => folder);
  }

  get changed(): Iterable<string> {
    return this.base.changes.keys();
  }

  /** Fetches what has been read since the last call, and says whether there was any. */
  async fetch(): Promise<boolean> {
    const wanted = [...this.wanted];
    if (wanted.length === 0) return false;
    this.wanted.clear();
    const old = await this.base.read((checkout) =>
      wanted.map(([name]) => checkout.readBytes(path.join(checkout.root, name))),
    );
    for (const [at, [name, head]] of wanted.entries()) {
      const content = this.blend(name, old[at], head);
      this.fetched.add(name);
      this.contents.set(name, content);
      this.touched.set(name, editsIn(content));
    }
    return true;
  }

  /** The checkout, for a choice of edits. */
  overlay(head: Checkout, has: Choice): Checkout {
    const nameOf = (file: string): string => head.repositoryPath(file) ?? '';
    const chosen = new Map<string, Uint8Array | undefined>();
    const readBytes = (file: string): Uint8Array | undefined => {
      const name = nameOf(file);
      const change = this.base.changes.get(name);
      if (!change) {
        const bytes = head.readBytes(file);
        if (bytes && name !== '' && this.base.isUntracked(name)) this.untracked.add(name);
        return bytes;
      }
      if (change === 'added') return has(this.wholeFile(name, 'head')) ? head.readBytes(file) : undefined;
      if (change === 'removed' && has(this.wholeFile(name, 'base'))) return undefined;
      if (!this.fetched.has(name)) kept(this.wanted, name, () => head.readBytes(file));
      return has === ALL ? head.readBytes(file) : kept(chosen, name, () => this.contents.get(name)?.(has));
    };
    const list: Checkout['list'] = (folder) => {
      const [name, present] = [nameOf(folder), head.list(folder)];
      const stays = (entry: { name: string }): boolean => {
        const file = path.posix.join(name, entry.name);
        return name === '' || this.base.changes.get(file) !== 'added' || has(this.wholeFile(file, 'head'));
      };
      const gone = (this.removedBeneath.get(name) ?? [])
        .filter(({ file }) => !has(this.wholeFile(file, 'base')))
        .map((step) => ({ name: step.name, isDirectory: step.file !== path.posix.join(name, step.name) }));
      const entries = new Map([...(present ?? []).filter(stays), ...gone].map((entry) => [entry.name, entry]));
      return present || entries.size > 0 ? [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1)) : undefined;
    };
    const readText = (file: string): string | undefined => {
      const bytes = readBytes(file);
      return bytes && decodeText(bytes);
    };
    return { root: head.root, readBytes, readText, list, repositoryPath: (file) => head.repositoryPath(file) };
  }

  private wholeFile(name: string, side: 'head' | 'base'): Edit {
    const edit = this.edits.at(side, name, 1);
    if (!this.touched.has(name)) this.touched.set(name, [edit]);
    return edit;
  }

  private blend(name: string, base: Uint8Array | undefined, head: Uint8Array | undefined): Content {
    const whole = (): Content =>
      either(
        this.edits.at(head ? 'head' : 'base', name, 1),
        () => base,
        () => head,
      );
    if (!base || !head || base.includes(0) || head.includes(0)) return whole();
    const current = decodeText(head);
    const text = blendText(name, decodeText(base), current, this.edits);
    if (!text) return Buffer.compare(base, head) === 0 ? () => head : whole();
    return (has) => {
      const chosen = text(has);
      return chosen === current ? head : Buffer.from(chosen);
    };
  }
}
