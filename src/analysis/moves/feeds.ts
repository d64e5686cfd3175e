import { stepsOf, withoutKeys } from '../../base/address.js';
import type { Block, Trace } from '../../trace/model.js';
import { isRepetition } from '../../trace/source/references.js';
import { splitPath, type Family } from './families.js';

/** What the block with the `count` puts into an attribute. */
export interface Feed {
  /** False when it is sure to be the same at every index. */
  readonly indexed: boolean;
  /** What it refers to, in the scope of that block. */
  readonly reads: readonly string[];
  /** It passes through a local or an inner module, where it is not followed. */
  readonly obscured: boolean;
}

/** By path of the family's rows. Undefined for what the provider computes. */
export function feedFinder(trace: Trace, family: Family): (path: string) => Feed | undefined {
  const feeds = new Map<string, Feed | undefined>();
  return (path) => {
    const { rest, attribute } = splitPath(path);
    const inner = withoutKeys(rest);
    const key = `${inner}\0${attribute}`;
    if (!feeds.has(key)) feeds.set(key, feedOf(trace, family.address, stepsOf(inner), attribute));
    return feeds.get(key);
  };
}

/** Follows the attribute outwards through each module's variables. */
function feedOf(trace: Trace, address: string, steps: readonly string[], attribute: string): Feed | undefined {
  const blockAt = (depth: number): Block | undefined => trace.block(address + steps.slice(0, depth).join(''));
  let references = blockAt(steps.length)?.references(attribute);
  if (!references) return undefined;

  let indexed = false;
  let obscured = false;
  for (let depth = steps.length; depth > 0; depth--) {
    const repetition = blockAt(depth)?.repeatedOver ?? [];
    const outer = new Set<string>();
    for (const reference of references.flatMap((name) => (isRepetition(name) ? repetition : name))) {
      const variable = /^var\.([^.[]+)/.exec(reference)?.[1];
      if (variable === undefined) indexed = true;
      else for (const name of blockAt(depth - 1)?.references(variable) ?? []) outer.add(name);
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
  return { indexed: indexed || references.some(isRepetition), reads, obscured };
}
