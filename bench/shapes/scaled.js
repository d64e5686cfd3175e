// Shapes that multiply the real plan of 1,000 resources.
import { generatedPlan, realPlan, taggedSecretFindings } from '../workloads.js';
import { cidrBlock, times } from './plan-json.js';

/** Copies of the real plan's first module instance, which has ten resources. */
export function resources(count) {
  const { files } = realPlan(1000);
  const plan = JSON.parse(files['plan.json']);
  const units = Math.ceil(count / 10);
  const multiply = (items) => {
    const first = JSON.stringify(
      items.filter(({ address, resource }) => (address ?? resource).startsWith('module.unit[0]')),
    );
    return times(units, (unit) => JSON.parse(renumber(first, unit))).flat();
  };
  plan.variables.n.value = String(units);
  plan.planned_values.root_module.child_modules = multiply(plan.planned_values.root_module.child_modules);
  plan.resource_changes = multiply(plan.resource_changes);
  plan.relevant_attributes = multiply(plan.relevant_attributes);
  return generatedPlan(
    {
      // The real source has room for only 4,096 networks.
      'main.tf': files['main.tf'].toString().replace('"10.0.0.0/8", 12', '"10.0.0.0/8", 14'),
      'unit/main.tf': files['unit/main.tf'],
      'plan.json': JSON.stringify(plan),
    },
    taggedSecretFindings(units),
  );
}

function renumber(json, unit) {
  return json
    .replaceAll('unit[0]', `unit[${unit}]`)
    .replaceAll('unit-0', `unit-${unit}`)
    .replaceAll('10.0.0.0/20', cidrBlock(22, unit))
    .replace(/10\.0\.(\d)\.0\/24/g, (_, zone) => cidrBlock(26, unit * 16 + Number(zone)));
}

/** A monorepo of stacks, each with the real saved plan and its JSON beside it. */
export function plans(count) {
  const { 'plan.json': json, ...others } = realPlan(1000).files;
  const stacks = times(count, (index) => `stacks/${index}`);
  const filesOf = (stack) =>
    Object.entries({ ...others, 'tfplan.json': json }).map(([name, content]) => [`${stack}/${name}`, content]);
  return {
    files: Object.fromEntries(stacks.flatMap(filesOf)),
    jsonFiles: stacks.map((stack) => `${stack}/tfplan.json`),
    args: ['stacks/*/tfplan'],
    expected: { sources: stacks.map(() => 'saved-plan'), findings: taggedSecretFindings(count * 100) },
  };
}
