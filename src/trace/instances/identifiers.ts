import { appendTo } from '../../base/collections.js';
import { child } from '../../base/json.js';
import { IDENTIFIERS, namesItself, suggestsType } from '../../providers/identity.js';
import type { TracedInstance } from './instance.js';

export interface Owner {
  readonly instance: TracedInstance;
  readonly attribute: string;
}

const SHORTEST_ID = 6;

/** Finds the instance that a known text is the id or ARN of, after the apply. */
export class Identifiers {
  private readonly holders = new Map<string, Owner[]>();
  private readonly owners = new Map<string, readonly (Owner & { readonly isName: boolean })[]>();

  constructor(instances: Iterable<TracedInstance>) {
    for (const instance of instances) {
      const { mode, after } = instance.resource;
      if (mode !== 'managed') continue;
      const seen: unknown[] = [];
      for (const attribute of IDENTIFIERS) {
        const text = child(after, attribute);
        if (typeof text === 'string' && text !== '' && !seen.includes(text))
          appendTo(this.holders, text, { instance, attribute });
        seen.push(text);
      }
    }
  }

  /** `heldIn` is the name of the attribute that holds the text. */
  find(text: string, heldIn: string): Owner[] {
    const holders = this.holders.get(text);
    if (!holders) return [];
    let owners = this.owners.get(text);
    if (!owners) {
      owners = holders
        .filter(({ instance }) => !borrows(instance, text))
        .map((owner) => ({ ...owner, isName: text.length < SHORTEST_ID || isOwnName(owner.instance, text) }));
      this.owners.set(text, owners);
    }
    // An id that is only a name, as a role's is, also occurs by chance.
    return owners.filter(({ instance, isName }) => !isName || suggestsType(heldIn, instance.resource.type));
  }
}

function isOwnName({ resource }: TracedInstance, text: string): boolean {
  return Object.entries(resource.after ?? {}).some(([name, json]) => json === text && namesItself(resource.type, name));
}

/** A bucket's policy takes its bucket's id as its own. */
function borrows(instance: TracedInstance, text: string): boolean {
  const { type, after } = instance.resource;
  return instance.argumentNames().some((name) => child(after, name) === text && !namesItself(type, name));
}
