import { originKey } from '../values/trail.js';
import { AttributeAspect } from './attribute.js';
import type { Reading } from './reading.js';
import type { Variant } from './variant.js';

/** What an attribute of a new object points at. Terraform plans the same for any unknown id, but a finding hangs on which. */
export class TargetAspect extends AttributeAspect {
  protected override evaluate(variant: Variant): Reading {
    return { text: this.originsIn(variant).map(originKey).sort().join() };
  }
}
