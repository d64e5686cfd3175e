import { identifiesItself } from '../../providers/identity.js';
import { exactOrigins } from '../values/compare.js';
import { NULL } from '../values/value.js';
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
  const target = lookup
    .argumentNames()
    .filter((name) => identifiesItself(type, name))
    .flatMap((name) => exactOrigins(lookup.argument(name) ?? NULL))
    .find(
      ({ resource, path }) =>
        resource.mode === 'managed' && resource.type === type && identifiesItself(type, path.join()),
    );
  return target && lookup.module.world.instances.get(target.resource.address);
}
