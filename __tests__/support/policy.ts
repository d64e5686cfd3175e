import fs from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { tftether } from './cli.js';
import { FIXTURES, scratch, writeFiles } from './paths.js';

/** A check that every instance in the `estate` fixture fails. */
export const NOT_PUBLIC = { id: 'not-public', every: 'terraform_data', assert: '!resource.after.input.public' };

/** A scratch copy of a recorded plan under fixtures/policy, with a configuration given as text or as data. */
export function workspace(fixture, config) {
  const folder = scratch();
  copyPlan(fixture, folder);
  if (config !== undefined) configure(folder, config);
  return folder;
}

export function copyPlan(fixture, folder) {
  fs.cpSync(path.join(FIXTURES, 'policy', fixture), folder, { recursive: true });
}

export function configure(folder, config, name = '.tftether.yml') {
  writeFiles(folder, { [name]: typeof config === 'string' ? config : stringify(config) });
}

export function edit(folder, name, change) {
  const text = fs.readFileSync(path.join(folder, name), 'utf8');
  if (change(text) === text) throw new Error(`The edit leaves ${name} as it is.`);
  writeFiles(folder, { [name]: change(text) });
}

/** Runs `check` as the command line does. `report` is absent when there is none, and leaves out the note on a missing base. */
export async function check(cwd, args = ['tfplan'], env = {}) {
  const result = await tftether(['check', ...args, '--format', 'json'], { cwd, env });
  const report = result.stdout === '' ? undefined : JSON.parse(result.stdout);
  const notes = report?.notes.filter((note) => !note.startsWith('There is no base'));
  return { ...result, report: report && { ...report, notes } };
}

export function findingsOfRule({ report }, rule) {
  return report.findings.filter((finding) => finding.rule === rule);
}

/** One field of each of a rule's findings, by address. */
export function byAddress(result, rule, field) {
  return Object.fromEntries(findingsOfRule(result, rule).map((finding) => [finding.address, finding[field]]));
}

export function ignoredAddresses({ report }) {
  return report.findings
    .filter(({ status }) => status === 'ignored')
    .map(({ address }) => address)
    .sort();
}
