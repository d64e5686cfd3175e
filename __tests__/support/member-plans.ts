import { competingOwners } from '../../src/rules/binding/competing-owners.js';
import { removed } from '../../src/rules/binding/removed.js';
import { retargeted } from '../../src/rules/binding/retargeted.js';
import { secretDowngraded } from '../../src/rules/binding/secret-downgraded.js';
import { takeover } from '../../src/rules/binding/takeover.js';
import { undefinedBinding } from '../../src/rules/binding/undefined.js';
import { unmanagedDropped } from '../../src/rules/binding/unmanaged-dropped.js';
import { findingsOf } from './findings.js';
import { scratch } from './paths.js';

export const MEMBER_RULES = [
  unmanagedDropped,
  removed,
  undefinedBinding,
  secretDowngraded,
  retargeted,
  competingOwners,
  takeover,
];

function actionsOf(before, after) {
  if (!before) return ['create'];
  if (!after) return ['delete'];
  return JSON.stringify(before) === JSON.stringify(after) ? ['no-op'] : ['update'];
}

/**
 * Plan JSON for providers that cannot run here. Each resource has an `address`, `before` and `after`; `state` is what it
 * was before it drifted, `written` names the arguments in its block (by default all of `after`), and the rest goes into
 * its `change`.
 */
export function planOf(resources, { variables = {} } = {}) {
  const described = resources.map(({ address, state, written, provider, ...change }) => {
    const [type, name] = address.split('.');
    const { before = null, after = null } = change;
    const names = written ?? Object.keys(after ?? {});
    const expressions = Object.fromEntries(names.map((key) => [key, { constant_value: after[key] }]));
    const identity = { address, mode: 'managed', type, name };
    return {
      change: { ...identity, change: { actions: actionsOf(before, after), ...change, before, after } },
      drift: state ? { ...identity, change: { actions: ['update'], before: state, after: before } } : [],
      block: after ? { ...identity, provider_config_key: provider ?? type.split('_')[0], expressions } : [],
    };
  });
  const secrets = Object.entries(variables);
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    variables: Object.fromEntries(secrets.map(([name, value]) => [name, { value }])),
    planned_values: {},
    resource_changes: described.map(({ change }) => change),
    resource_drift: described.flatMap(({ drift }) => drift),
    configuration: {
      root_module: {
        variables: Object.fromEntries(secrets.map(([name]) => [name, { sensitive: true }])),
        resources: described.flatMap(({ block }) => block),
      },
    },
  };
}

export function memberFindings(resources, { files = {}, variables, ...options } = {}) {
  const folder = scratch({ ...files, 'plan.json': JSON.stringify(planOf(resources, { variables })) });
  return findingsOf(MEMBER_RULES, folder, options);
}

/** Each finding as "rule: members". */
export async function verdicts(resources, options) {
  const findings = await memberFindings(resources, options);
  return findings.map(({ rule, members }) => `${rule.replace('binding/', '')}: ${members.join(', ')}`);
}
