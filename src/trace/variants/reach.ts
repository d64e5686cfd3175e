import { withoutKeys } from '../../base/address.js';
import { kept, lazy } from '../../base/collections.js';
import type { Resource } from '../../plan/model.js';
import { editsIn, type Edit } from '../edits/edit.js';
import type { Aspect } from './aspect.js';
import { FILES, Nodes } from './nodes.js';
import type { Study } from './study.js';

/** By each node with edits that a node can reach: the next node on the shortest way there. */
type Ways = ReadonlyMap<string, { readonly next: string | undefined; readonly length: number }>;

const NO_WAYS: Ways = new Map();

const isNamedBy = (node: string, file: string): boolean => file.endsWith(node.slice(FILES.length));

/** The edits that an aspect can hang on, going by references alone. */
export interface Suspects {
  readonly edits: readonly Edit[];
  /** The nodes from the edit to the aspect. */
  wayOf(edit: Edit): readonly string[];
}

/** Which edits can reach what. It may name too many, and evaluation then clears them. */
export class Reach {
  readonly nodes: Nodes;
  private readonly ways = new Map<string, Ways>();
  private readonly suspects = new Map<Ways, Suspects>();
  private readonly owned = new Map<string, readonly Edit[]>();

  constructor(private readonly study: Study) {
    this.nodes = new Nodes(study);
  }

  owners({ change, nodes }: Aspect): Ways {
    const { modulePrefix, resource } = change;
    const starts = nodes.map((node) => (node.startsWith('#') ? node : modulePrefix + node));
    const former = resource?.previousAddress;
    if (former !== undefined) starts.push(withoutKeys(former), `${withoutKeys(former)}#*`);
    return kept(this.ways, ` ${starts.join(' ')}`, () => this.join(undefined, starts));
  }

  reaches({ address }: Resource): boolean {
    return [...this.from(withoutKeys(address)).keys()].some((owner) => this.editsOf(owner).length > 0);
  }

  /** Of these files, one that an aspect may read. */
  fileRead(aspect: Aspect, names: Iterable<string>): string | undefined {
    const nodes = [...this.owners(aspect).keys()].filter((node) => node.startsWith(FILES));
    return [...names].find((name) => nodes.some((node) => isNamedBy(node, name)));
  }

  /** Ask only when every file has been read. */
  suspectsOf(aspect: Aspect): Suspects {
    const ways = this.owners(aspect);
    return kept(this.suspects, ways, () => {
      const owners = lazy(() => {
        const nearestLast = [...ways].sort(([, a], [, b]) => b.length - a.length);
        return new Map(nearestLast.flatMap(([owner]) => this.editsOf(owner).map((edit) => [edit, owner] as const)));
      });
      const found = new Map<string, string[]>();
      const wayTo = (owner: string): string[] => {
        const way: string[] = [];
        for (let node = ways.get(owner)?.next; node !== undefined; node = this.from(node).get(owner)?.next)
          way.push(node);
        return way.reverse();
      };
      return {
        edits: [...owners().keys()].sort((a, b) => a.id - b.id),
        wayOf: (edit) => kept(found, owners().get(edit) ?? '', wayTo),
      };
    });
  }

  private editsOf(node: string): readonly Edit[] {
    const { owned, files } = this.study.difference;
    if (node.startsWith(FILES))
      return [...files.touched].flatMap(([name, edits]) => (isNamedBy(node, name) ? edits : []));
    return kept(this.owned, node, () => (owned.get(node) ?? []).flatMap(editsIn));
  }

  private from(node: string): Ways {
    let ways = this.ways.get(node);
    if (!ways) {
      this.ways.set(node, NO_WAYS);
      const isOwner = node.startsWith(FILES) || this.editsOf(node).length > 0;
      this.ways.set(
        node,
        (ways = this.join(isOwner ? node : undefined, node.startsWith(FILES) ? [] : this.nodes.next(node))),
      );
    }
    return ways;
  }

  private join(owner: string | undefined, nexts: readonly string[]): Ways {
    const ways = new Map<string, { next: string | undefined; length: number }>();
    if (owner !== undefined) ways.set(owner, { next: undefined, length: 0 });
    for (const next of new Set(nexts)) {
      for (const [found, { length }] of this.from(next))
        if (length + 1 < (ways.get(found)?.length ?? Infinity)) ways.set(found, { next, length: length + 1 });
    }
    return ways.size === 0 ? NO_WAYS : ways;
  }
}
