import { stepsOf, withoutKeys } from '../../base/address.js';
import { kept } from '../../base/collections.js';
import { parsePath } from '../../base/path.js';
import type { Block, Trace } from '../../trace/model.js';
import { isRepetition, referencesIn } from '../../trace/source/references.js';
import { splitPath, type Family } from './families.js';
import { configOf, placeOf } from './modules.js';
import { nameIn, partAt } from './positions.js';
import { repeatOf } from './repeats.js';

/** What the block with the `count` puts into an attribute. */
export interface Feed {
  /** False when it is sure to be the same at every index. */
  readonly indexed: boolean;
  /** What it refers to, in the scope of that block. */
  readonly reads: readonly string[];
  /** It passes through a local or an inner module, where it is not followed. */
  readonly obscured: boolean;
}

/** By path of the family's rows. Undefined for what the provider computes. Paths that are written as one share a feed. */
export function feedFinder(trace: Trace, family: Family): (path: string) => Feed | undefined {
  const byPath = new Map<string, Feed | undefined>();
  const byPart = new Map<string, Feed>();
  return (path) => {
    if (byPath.has(path)) return byPath.get(path);
    const { rest, inner, attribute } = splitPath(path);
    const steps = inner === attribute ? [] : parsePath(inner).slice(1);
    const found = feedOf(trace, family.address, stepsOf(withoutKeys(rest)), attribute, steps);
    const part = [withoutKeys(rest), attribute, ...steps.slice(0, found?.depth)].join('\0');
    const feed = found && kept(byPart, part, () => found);
    byPath.set(path, feed);
    return feed;
  };
}

/** What the rows are counted from, also where the `count` gets there through a local. */
export function countedOver(trace: Trace, { address }: Family): string[] {
  const { module, block } = placeOf(trace, address);
  const repeat = repeatOf(module.config, block);
  const lists = repeat && !repeat.limit ? repeat.lists.flatMap(({ expression }) => referencesIn(expression)) : [];
  return [...new Set([...(trace.block(address)?.repeatedOver ?? []), ...lists])];
}

/** Follows the attribute outwards through each module's variables. `depth` says how many of `within` could be followed. */
function feedOf(
  trace: Trace,
  address: string,
  steps: readonly string[],
  attribute: string,
  within: readonly string[],
): (Feed & { depth: number }) | undefined {
  const addressAt = (depth: number): string => address + steps.slice(0, depth).join('');
  const blockAt = (depth: number): Block | undefined => trace.block(addressAt(depth));
  let left = within;
  let isHandedOn = true;
  const referencesAt = (depth: number, name: string): readonly string[] | undefined => {
    const { module, block } = placeOf(trace, addressAt(depth));
    const written = isHandedOn && configOf(module.config, block)?.body.arguments.get(name);
    isHandedOn = false;
    if (!written || !written.file) return blockAt(depth)?.references(name);
    const [part, rest] = partAt(written.expression, left);
    [left, isHandedOn] = [rest, nameIn(part)?.startsWith('var.') === true];
    return referencesIn(part);
  };
  let references = referencesAt(steps.length, attribute);
  if (!references) return undefined;

  let indexed = false;
  let obscured = false;
  for (let depth = steps.length; depth > 0; depth--) {
    const repetition = blockAt(depth)?.repeatedOver ?? [];
    const outer = new Set<string>();
    for (const reference of references.flatMap((name) => (isRepetition(name) ? repetition : name))) {
      const variable = /^var\.([^.[]+)/.exec(reference)?.[1];
      if (variable === undefined) indexed = true;
      else for (const name of referencesAt(depth - 1, variable) ?? []) outer.add(name);
      obscured ||= /^(local|module)\./.test(reference);
    }
    // A variable can decide whether an inner instance exists at all.
    indexed ||= repetition.length > 0;
    references = [...outer];
  }
  const reads = references.flatMap((name) => {
    if (name.startsWith('each.value')) return blockAt(0)?.repeatedOver ?? [];
    return isRepetition(name) ? [] : name;
  });
  return { indexed: indexed || references.some(isRepetition), reads, obscured, depth: within.length - left.length };
}
