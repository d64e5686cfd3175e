import type { Plan } from '../../plan/model.js';
import type { Meter } from '../evaluate/meter.js';
import type { SecretSource } from '../model.js';
import type { Argument } from '../source/config.js';
import type { Value } from '../values/value.js';
import type { Identifiers } from './identifiers.js';
import type { TracedInstance } from './instance.js';

/** What all the module instances of one trace share. */
export interface World {
  readonly plan: Plan;
  readonly meter: Meter;
  /** False when some input was read from the checkout, which may have changed since the plan. */
  readonly exact: boolean;
  readonly instances: ReadonlyMap<string, TracedInstance>;
  readonly identifiers: () => Identifiers;
  readonly variableFiles: () => ReadonlyMap<string, readonly Argument[]>;
  /** Filled as evaluation comes across them. */
  readonly secretSources: SecretSource[];
  readonly markedValues: Value[];
  readonly unmarkedSecrets: Value[];
}
