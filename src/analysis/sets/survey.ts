import { groupBy } from '../../base/collections.js';
import type { Json } from '../../base/json.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance, Trace } from '../../trace/model.js';
import { perPlan } from '../context.js';
import { attributesIn, satisfies } from './fields.js';

/** The rows of the table that a plan has instances for. */
export interface Survey {
  readonly trace: Trace;
  readonly types: readonly { readonly sets: readonly WholeSet[]; readonly instances: readonly Instance[] }[];
  /** Throws on text that is no YAML. */
  readonly parseYaml: (text: string) => Json;
}

export const survey = perPlan(async ({ trace, tables }): Promise<Survey> => {
  const types = [...groupBy(tables.wholeSets, ({ type }) => type)]
    .map(([type, sets]) => ({ sets, instances: trace.ofType(type) }))
    .filter(({ instances }) => instances.length > 0);
  const hasYaml = types.some(({ sets, instances }) =>
    sets.some((set) => set.format === 'yaml' && instances.some((instance) => appliesTo(set, instance))),
  );
  const yaml = hasYaml ? await import('yaml') : undefined;
  // Warnings would go to standard error with an excerpt of the text.
  return { trace, types, parseYaml: (text) => yaml?.parse(text, { logLevel: 'error' }) as Json };
});

export function appliesTo({ when }: Pick<WholeSet, 'when'>, { resource }: Instance): boolean {
  return !when || satisfies(attributesIn(resource.after ?? resource.before), when);
}
