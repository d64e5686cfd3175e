import { mockedChanges } from '../../analysis/stacks/mocked.js';
import { listNames } from '../../base/wording.js';
import { relate } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

const VERBS = new Map([
  ['update', 'updated'],
  ['replace', 'replaced'],
  ['delete', 'destroyed'],
]);

export const mocked: Rule = {
  id: 'output/mocked',
  severity: 'warning',
  summary: "A Terragrunt dependency's mock value stands in a planned change to an existing object.",
  explanation:
    'Terragrunt falls back on mock_outputs when a dependency lacks an output, and a saved plan keeps that value whatever ' +
    'mock_outputs_allowed_terraform_commands says. Applying it puts the mock into a real object. Apply the dependency, or ' +
    'read an output that it has, and plan again.',

  *check(context) {
    for (const { address, attributes, mocks } of mockedChanges(context)) {
      const instance = context.trace.instance(address);
      const names = mocks.map(({ name }) => name);
      const stacks = [...new Set(mocks.map(({ stack }) => stack ?? 'the dependency'))];
      yield {
        address,
        message: `${address} is ${VERBS.get(instance?.resource.action ?? '') ?? 'changed'} with the mock value of ${listNames(names, 3)} in ${listNames(attributes, 3)}.`,
        help: `Do not apply this plan. See that ${listNames(stacks, 3)} is applied and has ${listNames(
          mocks.map(({ output }) => `output.${output}`),
          3,
        )}, or read an output that it has, and plan again.`,
        members: names,
        location: instance?.locate(attributes.slice(0, 1)),
        related: relate(mocks.map(({ name, location }) => [`the mock of ${name}`, location])),
        isNew: true,
      };
    }
  },

  /** The plan of the dependency may show that it has the output, which then only looks like its mock. */
  settle(finding, { stacks }) {
    const mocks = stacks.find(({ plan }) => plan === finding.plan)?.mocks.get(finding.address) ?? [];
    const isReal = mocks.every(
      ({ stack, output, overrules }) =>
        !overrules && stacks.some((other) => other.stack === stack && other.outputs?.has(output)),
    );
    return mocks.length > 0 && isReal ? undefined : finding;
  },
};
