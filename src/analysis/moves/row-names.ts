import { childMask, flagsAnything, maskAt } from '../../base/json.js';
import { parsePath } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { namesItself } from '../../providers/identity.js';
import type { Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import { attributesIn, textAt } from '../sets/fields.js';
import { indexesOf, occupantsOf, splitPath } from './families.js';
import { placeOf } from './modules.js';
import { repeatOf } from './repeats.js';
import { findRowKey } from './row-keys.js';
import type { Shift } from './shifts.js';

export type Side = 'before' | 'after';

/** What people call a row by, where its object has no name of its own. */
const LABELS = /^((metadata|input|triggers|keepers)\.name|tags\.Name|display_name|description|cidr_block)$/;
const PLAIN_NAME = /^[\p{L}\p{N}_ ./@:-]{1,64}$/u;

/** Gives the name of the row at an index, in quotes: its object's name or label, else its key. Never what may be a secret. */
export function rowNamer(trace: Trace, shift: Shift): (index: number, side: Side) => string | undefined {
  const { family, moving, newIndexes, leader } = shift;
  const occupantAt = (index: number, path: string): Resource | undefined =>
    family.slots.get(index)?.find(({ rest }) => rest === splitPath(path).rest)?.resource;
  const read = (index: number, side: Side, path: string): string | undefined => {
    const [resource, { inner }] = [occupantAt(index, path), splitPath(path)];
    const isMarked = flagsAnything(maskAt(resource?.[`${side}Sensitive`], parsePath(inner)));
    return isMarked ? undefined : textAt(attributesIn(resource?.[side]), inner);
  };

  const [first = 0] = family.slots.keys();
  const isName = (path: string): boolean => namesItself(occupantAt(first, path)?.type ?? '', splitPath(path).inner);
  const label = [...moving].find(isName) ?? [...moving].find((path) => LABELS.test(splitPath(path).inner));
  // A removed row is not in the source any more, so the rows that are speak for it.
  const isOpen =
    label !== undefined &&
    !occupantsOf(family).some((resource) => mayBeSecret(trace, resource, splitPath(label).attribute));
  const keys = isOpen ? undefined : keysOf(trace, shift);
  const holdsKey = (path: string): boolean =>
    indexesOf(family, 'after').every((index) => read(index, 'after', path) === keys?.[index]);
  const path = isOpen ? label : keys && [...moving].find(holdsKey);
  const inherited =
    leader?.newIndexes.size === newIndexes.size && path === undefined ? rowNamer(trace, leader) : undefined;
  return (index, side) => {
    const key = keys?.[(side === 'after' ? index : newIndexes.get(index)) ?? -1];
    const text = (path === undefined ? undefined : read(index, side, path)) ?? key;
    return text !== undefined && PLAIN_NAME.test(text) ? `"${text}"` : inherited?.(index, side);
  };
}

function keysOf(trace: Trace, { family }: Shift): readonly string[] | undefined {
  const { module, block } = placeOf(trace, family.address);
  const [list] = repeatOf(module.config, block)?.lists ?? [];
  return list && findRowKey(trace, list, [module], occupantsOf(family))?.keys.get(module);
}

function mayBeSecret(trace: Trace, resource: Resource, attribute: string): boolean {
  const masks = [resource.beforeSensitive, resource.afterSensitive];
  if (trace.source === 'plan-json' || masks.some((mask) => flagsAnything(childMask(mask, attribute)))) return true;
  const written = trace.instance(resource.address)?.argument(attribute);
  const trail = written && deepTrail(written);
  return trail !== undefined && trail.secrets.length + trail.doubts.length > 0;
}
