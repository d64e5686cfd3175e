// Pull requests that reach every instance.
import { generatedPlan } from '../workloads.js';
import { expression, instance, rootModule, times } from './plan-json.js';

function parameters(count, preamble, valueOf) {
  const changes = times(count, (index) => {
    const name = `p${index}`;
    const values = (side) => ({
      id: name,
      name,
      type: 'String',
      insecure_value: valueOf(index, side),
      tier: 'Standard',
    });
    const change = {
      before: values(1),
      after: values(2),
      after_unknown: {},
      before_sensitive: {},
      after_sensitive: {},
    };
    return { ...instance('aws_ssm_parameter', 'setting', name), change: { actions: ['update'], ...change } };
  });
  const setting = {
    for_each: expression('local.settings', 'local.settings'),
    name: expression('each.key', 'each.key'),
    type: 'String',
    insecure_value: expression('"${each.value}-${local.release}"', 'each.value', 'local.release'),
  };
  return rootModule({ preamble, resources: { 'aws_ssm_parameter.setting': setting }, changes });
}

function pullRequest(count, files, formerFiles) {
  const { args, expected, ...workload } = generatedPlan(files, {});
  const base = { 'main.tf': files['main.tf'], 'rows.csv': files['rows.csv'], ...formerFiles };
  return { ...workload, base, args: [...args, '--base', 'HEAD'], expected: { ...expected, causes: { edit: count } } };
}

const locals = (release) =>
  `locals {\n  release = "r${release}"\n  settings = { for row in csvdecode(file("rows.csv")) : row.name => row.value }\n}\n`;
const rows = (count, version) => `name,value\n${times(count, (index) => `p${index},v${version}.${index}\n`).join('')}`;

/** One edited local changes every instance. */
export function oneEdit(count) {
  const files = {
    ...parameters(count, locals(2), (index, side) => `v1.${index}-r${side}`),
    'rows.csv': rows(count, 1),
  };
  return pullRequest(count, files, { 'main.tf': files['main.tf'].replace('"r2"', '"r1"') });
}

/** Every row of a CSV file is edited, and each changes an instance of its own. */
export function everyRow(count) {
  const files = {
    ...parameters(count, locals(1), (index, side) => `v${side}.${index}-r1`),
    'rows.csv': rows(count, 2),
  };
  return pullRequest(count, files, { 'rows.csv': rows(count, 1) });
}
