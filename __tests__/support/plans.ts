import fs from 'node:fs';
import path from 'node:path';
import { afterEach } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import { InputError } from '../../src/base/errors.js';
import { openCheckout } from '../../src/plan/checkout.js';
import { findPlans } from '../../src/plan/load.js';
import { FIXTURES, scratch } from './paths.js';

const inherited = { ...process.env };
afterEach(() => {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, inherited);
});

export function fixture(name) {
  return fs.readFileSync(path.join(FIXTURES, name));
}

/** A file of a recorded case under cases/plan. */
export function recorded(name) {
  return fixture(`cases/plan/${name}`);
}

export function planJson(fields = {}) {
  return JSON.stringify({ format_version: '1.2', terraform_version: '1.15.5', planned_values: {}, ...fields });
}

/** A recorded saved plan with some entries replaced. */
export function archiveWith(entries, name = 'not-targeted/tfplan') {
  const added = Object.entries(entries).map(([entry, content]) => [entry, Buffer.from(content)]);
  return zipSync({ ...unzipSync(recorded(name)), ...Object.fromEntries(added) });
}

export function handlesIn(folder, plans, options = {}) {
  return findPlans({ plans: [plans].flat(), workingDirectory: folder, checkout: openCheckout(folder), ...options });
}

export async function plansIn(folder, plans, options = {}) {
  const loaded = [];
  for (const handle of await handlesIn(folder, plans, options)) loaded.push(await handle.load());
  return loaded;
}

export async function planFrom(content) {
  const [plan] = await plansIn(scratch({ input: content }), 'input');
  return plan;
}

/** The message of the `InputError` that loading must end in. */
export async function refusalOf(loading) {
  const error = await loading.then(
    () => new Error('The plan was not refused.'),
    (thrown) => thrown,
  );
  if (!(error instanceof InputError)) throw error;
  return error.message;
}

/** A folder of programs written in JavaScript. `note(value)` in one of them adds to `notes()`. */
export function programs(sources) {
  const folder = scratch({ notes: '' });
  const file = path.join(folder, 'notes');
  const head = `const fs = require('node:fs'), note = (v) => fs.appendFileSync(${JSON.stringify(file)}, JSON.stringify(v) + '\\n');`;
  for (const [name, source] of Object.entries(sources)) {
    fs.writeFileSync(path.join(folder, name), `#!${process.execPath}\n${head}\n${source}`, { mode: 0o755 });
  }
  const notes = () =>
    fs
      .readFileSync(file, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { folder, notes };
}
