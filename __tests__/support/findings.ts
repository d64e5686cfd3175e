import fs from 'node:fs';
import path from 'node:path';
import { openCheckout } from '../../src/plan/checkout.js';
import { findPlans } from '../../src/plan/load.js';
import { DEFAULT_TABLES } from '../../src/providers/tables.js';
import { tracePlan } from '../../src/trace/trace.js';

/** How to name the plan of a case: its log, else its saved plan with its JSON, else the JSON alone. */
export function planInputs(folder) {
  const has = (name) => fs.existsSync(path.join(folder, name));
  if (has('plan.log')) return { plans: ['plan.log'] };
  return has('tfplan') ? { plans: ['tfplan'], planJson: 'plan.json' } : { plans: ['plan.json'] };
}

/** Give it a scratch folder, such as one from `copyCase`, so that files are named from that folder. */
export async function traceOf(folder) {
  const [handle] = await findPlans({ ...planInputs(folder), workingDirectory: folder, checkout: openCheckout(folder) });
  return tracePlan(await handle.load());
}

/** The findings of one rule or several, each with its `rule`. Notes are pushed onto `notes`. */
export async function findingsOf(rules, folder, { tables = {}, notes = [] } = {}) {
  const trace = await traceOf(folder);
  const context = { trace, tables: { ...DEFAULT_TABLES, ...tables }, note: (text) => notes.push(text) };
  const findings = [];
  for (const rule of [rules].flat()) {
    for (const finding of await rule.check(context)) findings.push({ rule: rule.id, ...finding });
  }
  return findings;
}
