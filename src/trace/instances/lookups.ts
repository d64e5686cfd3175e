import { IDENTIFIERS, namesItself } from '../../providers/identity.js';
import type { TracedInstance } from './instance.js';

/** What a data source and a resource of one type are sure to agree on. */
const SAME_IN_BOTH = /(^|_)(id|arn)$|^self_link$/;

/**
 * For an attribute of a data source that is read during the apply: the instance of this plan that it will be read from,
 * as `data "aws_subnet"` is when it is given the id of an `aws_subnet`.
 */
export function lookedUpBy(lookup: TracedInstance, attribute: string): TracedInstance | undefined {
  const { mode, action, type } = lookup.resource;
  if (mode !== 'data' || action !== 'read' || !SAME_IN_BOTH.test(attribute)) return undefined;
  const identifies = (name: string): boolean => IDENTIFIERS.some((id) => id === name) || namesItself(type, name);
  const target = lookup
    .argumentNames()
    .filter(identifies)
    .flatMap((name) => lookup.argument(name)?.trail.origins ?? [])
    .find(
      ({ resource, path, certain, whole }) =>
        certain && whole && resource.mode === 'managed' && resource.type === type && identifies(path.join()),
    );
  return target && lookup.module.world.instances.get(target.resource.address);
}
