import { liesUnder, parsePath, type Path } from '../../base/path.js';
import type { Reference } from '../model.js';
import { forEachLeaf } from '../values/derive.js';
import type { Value } from '../values/value.js';
import type { TracedInstance } from './instance.js';

const QUOTED = /"([^"\\]*)"/g;

export function referencesOf(from: TracedInstance, attribute: string | undefined): Reference[] {
  const steps = parsePath(attribute ?? '');
  const references: Reference[] = [];
  for (const top of steps.length === 0 ? configuredNames(from) : steps.slice(0, 1)) {
    const visit = (leaf: Value, path: Path): void => {
      if (liesUnder(path, steps)) addReferences(from, leaf, path, references);
    };
    forEachLeaf(from.value(top), visit, [top]);
  }
  return references;
}

/** Plan JSON leaves `dynamic` blocks out of its configuration, so without source every list of blocks counts. */
function configuredNames(instance: TracedInstance): readonly string[] {
  if (instance.config?.body.file) return instance.argumentNames();
  const { after } = instance.resource;
  const isBlocks = (name: string): boolean => Array.isArray(after?.[name]) && typeof after[name][0] === 'object';
  return [...new Set([...instance.argumentNames(), ...instance.attributeNames().filter(isBlocks)])];
}

function addReferences(from: TracedInstance, leaf: Value, path: Path, references: Reference[]): void {
  const { instances, identifiers } = from.module.world;
  const settled = new Set<TracedInstance>([from]);
  for (const { resource, path: toPath, certain, whole, carrier } of leaf.trail.origins) {
    const to = instances.get(resource.address);
    if (!to || to === from) continue;
    references.push({ from, path, to, toPath, certain, whole, carrier });
    if (certain && !carrier) settled.add(to);
  }
  if (leaf.kind !== 'string') return;

  const heldIn = path.findLast((step) => typeof step === 'string') ?? '';
  const texts = /^\s*[[{]/.test(leaf.value)
    ? Array.from(leaf.value.matchAll(QUOTED), (match) => match[1] ?? '')
    : [leaf.value];
  for (const text of texts) {
    const owners = identifiers()
      .find(text, heldIn)
      .filter(({ instance }) => instance !== from);
    if (owners.some(({ instance }) => settled.has(instance))) continue;
    for (const { instance: to, attribute } of owners) {
      const certain = owners.length === 1;
      references.push({ from, path, to, toPath: [attribute], certain, whole: text === leaf.value, carrier: false });
      if (certain) settled.add(to);
    }
  }
}
