import { formatPath } from '../base/path.js';
import type { Instance } from './model.js';

/** A value that is copied into an attribute, whole or inside a string, from where it is born. */
export interface Edge {
  readonly from: string;
  readonly attribute: string;
  readonly to: string;
  /** Empty when plan JSON names the resource, but not the attribute. */
  readonly toAttribute: string;
  readonly certain: boolean;
}

export function edgesFrom(instance: Instance): Edge[] {
  const edges = new Map<string, Edge>();
  for (const { path, to, toPath, certain, carrier } of instance.references()) {
    if (carrier) continue;
    const edge = {
      from: instance.address,
      attribute: formatPath(path),
      to: to.address,
      toAttribute: formatPath(toPath),
      certain,
    };
    const key = `${edge.attribute}\0${edge.to}\0${edge.toAttribute}`;
    if (!edges.get(key)?.certain) edges.set(key, edge);
  }
  return [...edges.values()];
}
