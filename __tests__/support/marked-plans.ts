import fs from 'node:fs';
import path from 'node:path';
import { findingsOf } from './findings.js';
import { copyCase, scratch } from './paths.js';

/** A resource change of plan JSON. Its action follows from the sides that are given. */
export function change(address, { before = null, after = null, marks = {}, oldMarks = marks, unknown = {}, ...rest }) {
  const [type, name] = address.replace(/\[.*/s, '').split('.').slice(-2);
  const same = JSON.stringify([before, oldMarks]) === JSON.stringify([after, marks]);
  const actions = [!before ? 'create' : !after ? 'delete' : same ? 'no-op' : 'update'];
  const masks = { after_unknown: unknown, before_sensitive: before && oldMarks, after_sensitive: after && marks };
  const { index, ...more } = rest;
  return { address, mode: 'managed', type, name, index, change: { actions, before, after, ...masks, ...more } };
}

/** Plan JSON with these changes, sensitive root variables and ordinary ones. */
export function markedPlan({ changes = [], secrets = {}, variables = {}, root = {}, ...fields }) {
  const each = (values, entry) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, entry(value)]));
  const declared = { ...each(variables, () => ({})), ...each(secrets, () => ({ sensitive: true })) };
  const resources = changes.map(({ mode, type, name, change: { after } }) => {
    const written = Object.keys(after ?? {}).filter((attribute) => !['id', 'arn', 'tags_all'].includes(attribute));
    const expressions = Object.fromEntries(written.map((attribute) => [attribute, { references: ['local.any'] }]));
    return { mode, type, name, expressions };
  });
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: {},
    variables: each({ ...variables, ...secrets }, (value) => ({ value })),
    resource_changes: changes,
    configuration: { root_module: { variables: declared, resources, ...root } },
    ...fields,
  };
}

/** A folder in which the plan stands alone, so that no configuration around it is taken for its source. */
export function planFolder(plan) {
  return scratch({ 'plan.json': JSON.stringify(plan), '.git/HEAD': '' });
}

export function findingsIn(rule, plan, options) {
  return findingsOf(rule, planFolder(markedPlan(plan)), options);
}

/** The findings on a recorded case under cases/marked, by address. */
export async function recordedFindings(rule, name, { jsonAlone = false, ...options } = {}) {
  const folder = copyCase(`marked/${name}`);
  const json = JSON.parse(fs.readFileSync(path.join(folder, 'plan.json'), 'utf8'));
  const findings = await findingsOf(rule, jsonAlone ? planFolder(json) : folder, options);
  return Object.fromEntries(findings.map((finding) => [finding.address, finding]));
}
